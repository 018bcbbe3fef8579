given: [Aldith, Bram, Corvin, Dunstan, Edda, Fenn, Garrow, Hesper, Ilse, Jory, Kestrel, Linnet, Maud, Nye, Osric, Perrin, Quenna,
  Rowan, Sabeth, Tam, Ulric, Verity, Wystan, Yarrow, Ansa, Berrin, Cael, Dorrit, Emmer, Isaude, Merrin, Tansy]
family: [Ashdown, Barleycorn, Coldwell, Dray, Elderkin, Fallow, Greaves, Hollin, Inchbald, Juniper, Kettle, Larkin, Marl, Nettlefold,
  Oakshott, Pennywhistle, Quarrel, Rook, Sallow, Thackeray, Underhay, Vetch, Winnow, Yelland, Brack, Cobb, Harrow, Tallow]
people:
  - {role: Ferry keeper, wants: To find out who has been crossing at night without a boat, icon: canoe}
  - {role: Disgraced herald, wants: One true piece of news that nobody else has, icon: trumpet}
  - {role: Hedge priest, wants: A roof for the shrine before the god notices, icon: prayer}
  - {role: Rat-catcher, wants: To be believed about what the rats are building, icon: rat}
  - {role: Smith, wants: To get back a sword that should never have been sold, icon: anvil}
  - {role: Runaway squire, wants: To return a horse without meeting its owner, icon: horse-head}
  - {role: Beekeeper, wants: Someone to tell the bees about a death, icon: bee}
  - {role: Toll clerk, wants: To see the other end of the road just once, icon: quill-ink}
  - {role: Retired giant-killer, wants: To apologise to a giant, icon: broadsword}
  - {role: Pedlar of relics, wants: To be rid of the one that turned out to be real, icon: knapsack}
