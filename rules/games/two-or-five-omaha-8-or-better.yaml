format: 1
name: Two-or-Five Omaha/8
aliases: [two or five, 2 or 5, two or five omaha, 2 or 5 omaha]
family: omaha
extends: big-o
cite: barge Two-or-Five Omaha Eight-or-Better
rules:
  shares:
    high: {scale: high, use: [2, 5]}
    low: {scale: ace_to_five, use: [2, 5], qualifier: {or_better: high_card, rank: 8}}
page:
  line: Five-card high-low Omaha in which you play exactly two hole cards, or all five.
