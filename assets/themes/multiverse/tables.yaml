given: [Ada, Briar, Cosimo, Dell, Eleven, Fable, Gideon, Hathor, Isk, January, Kai, Lazlo, Meridian, Nemo, Odile, Ptolemy, Quillon, Rune,
  Sixtus, Tamsin, Una, Vesper, Wick, Xanthe, Ysolde, Zeno, Amaru, Bede, Cleo, Enki, Marlo, Tuesday]
family: [Afterby, Betwixt, Candlemas, Dunmore, Elsewhere, Farthing, Gloaming, Halfpenny, Ides, Janus, Kalends, Lately, Morrow, Nonesuch,
  Overmorrow, Penumbra, Quondam, Rennet, Sundry, Twain, Umber, Verge, Whilom, Yesterby, Zephyr, Anon, Fortnight, Lacuna]
people:
  - {role: Rift customs officer, wants: To know how one traveller has left nine times and never arrived, icon: passport}
  - {role: Refugee from an erased world, wants: To meet one other person who knows the words of a certain song, icon: bindle}
  - {role: Changer of currencies, wants: To unload a sack of coins from an empire that has just never existed, icon: coins}
  - {role: Somebody's spare self, wants: A life that is not already taken, icon: two-shadows}
  - {role: Lost-property clerk, wants: The owner of a Wednesday that was handed in last month, icon: locked-chest}
  - {role: Guide to disasters, wants: To find a tourist who was left behind the day before the volcano, icon: volcano}
  - {role: Society deserter, wants: To put back one person who was corrected, icon: spy}
  - {role: Mender of clocks, wants: Five minutes in a place where they all agree, icon: pocket-watch}
  - {role: Smuggler of unwritten books, wants: To keep a novel from reaching its author, icon: book-pile}
  - {role: Stranded legionary, wants: To be relieved by an officer of any army at all, icon: centurion-helmet}
  - {role: Postal carrier between worlds, wants: A signature from the right version of the addressee, icon: envelope}
  - {role: Prophet from the wrong timeline, wants: To be right about something again, icon: crystal-ball}
