rules:
  search_the_archive:
    about: Roll at or under the skill. Each bonus die is one more tens die, and the best one counts.
    inputs:
      skill: 45
      bonus: {default: 1, about: "Bonus dice, or below 0 penalty dice, of which the worst counts."}
    steps:
      - units = 1d10 % 10
      - totals = [10 * (tens % 10) + units for tens in faces((1 + abs(bonus))d10)]
      - totals = [100 if total == 0 else total for total in totals]   # 00 and 0 read as 100
      - total = min(totals) if bonus >= 0 else max(totals)
      - say: With ${total} against ${skill}, you find ${'the letter' if total <= skill else 'only dust'}.
      - return total <= skill

examples:
  one bonus die lifts a skill of 45 to 69.5 in 100:
    run: search_the_archive
    chance:
      result: 139/200
