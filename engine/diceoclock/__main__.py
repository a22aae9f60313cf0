from diceoclock.cli import main

raise SystemExit(main())
