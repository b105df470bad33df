constants:
  cheers: 2
change:
  constants:
    hits_on: 6
  sheets:
    fighter:
      fields:
        luck: 1
      presets:
        cop: {vest: true}
  tables:
    wound:
      rows:
        6: {same_as: grave}
        light: {text: A bruise., assumed: Kinder}
    footing:
      rows:
        6: [falls, slips]
    omens:
      rows:
        1: An owl
  rules:
    attack:
      before:
        - say: The crowd cheers ${cheers} times.
      after:
        - return result
  builds:
    recruit:
      budget: 12
      limits:
        stable: null
