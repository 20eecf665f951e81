# What the site is called and what it opens on. A director's own folder may hold one of these too.
format: 1
name: Floorcall
default_house: barge
default_game: action-razz
