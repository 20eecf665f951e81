format: 1
name: Greek Hold'em
aliases: [greek, tight holdem]
family: holdem
extends: texas-holdem
cite: barge Greek Hold'em
rules:
  shares:
    high: {scale: high, use: [2]}
page:
  line: Hold'em in which both hole cards must play.
