#import "style.typ": setup

#let sheet = json(bytes(sys.inputs.sheet))
#import sheet.piece + ".typ": print
#show: setup.with(sheet)
#print(sheet)
