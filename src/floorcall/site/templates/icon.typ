// The Home Screen icon. An inch square, so pixels per inch are pixels. The margin is what a phone's mask may cut.
#set page(width: 1in, height: 1in, margin: 8%, fill: rgb(sys.inputs.fill))
#image(bytes(sys.inputs.svg), width: 100%)
