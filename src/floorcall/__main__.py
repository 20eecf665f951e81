from floorcall.cli.main import main

main()
