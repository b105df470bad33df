title: Sistema Sombra combat
about: Shooting, close combat, wounds and whole fights, each attack settled by one roll of three d10.
