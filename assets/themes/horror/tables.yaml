given: [Abel, Agnes, Ambrose, Beatrix, Caspar, Constance, Cyril, Dorcas, Edmund, Elspeth, Enoch, Esme, Florian, Greta, Hester,
  Ines, Isidor, Josiah, Lavinia, Lenore, Lucian, Mabel, Marguerite, Morwen, Nahum, Odile, Phineas, Ruth, Silas, Thomasin, Vesna,
  Winifred]
family: [Ainsworth, Blackwood, Carrow, Crake, Dunmore, Eastlake, Faraday, Gaunt, Grimsdale, Halloran, Ives, Jessop, Kovary,
  Lorrimer, Marchbank, Mordaunt, Nokes, Orlov, Pell, Quill, Ravenel, Sayer, Thrale, Umber, Voss, Wakeling, Yeo, Zeller]
people:
  - {role: Night porter, wants: To learn who keeps ringing from the room that was bricked up, icon: key}
  - {role: Photographer of the dead, wants: One portrait in which the sitter has kept still, icon: photo-camera}
  - {role: Fraudulent medium, wants: To go back to the days when nobody answered, icon: crystal-ball}
  - {role: Sexton, wants: To dig a grave and find it not already taken, icon: spade}
  - {role: Country doctor, wants: A second opinion on a patient with no pulse and a good appetite, icon: stethoscope}
  - {role: Governess, wants: To be told for certain how many children there are, icon: book-cover}
  - {role: Lamplighter, wants: Company for the last three lamps on the round, icon: old-lantern}
  - {role: Taxidermist, wants: To return a specimen that has begun to heal, icon: owl}
  - {role: Telephone operator, wants: To disconnect a call that has been going on for six years, icon: rotary-phone}
  - {role: Last heir of an old family, wants: To sell the house before the next birthday, icon: family-house}
  - {role: Dredger, wants: To put something back exactly where it was found, icon: anchor}
  - {role: Piano tuner, wants: To stop hearing the note below the lowest key, icon: grand-piano}
