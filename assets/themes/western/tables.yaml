given: [Abner, Adelita, Amos, Belle, Boone, Calla, Cass, Clem, Consuelo, Dell, Eli, Etta, Ezra, Flint, Hollis, Ignacio, Jubal,
  June, Lafe, Lupe, Mattie, Mei, Nate, Opal, Orrie, Pru, Rafe, Ruby, Shiloh, Sully, Wen, Zeke]
family: [Abbott, Archuleta, Baca, Beaudry, Burdett, Calloway, Chisum, Crowder, Dunaway, Eckhart, Fong, Gentry, Haskell, Ibarra,
  Kincaid, Lindqvist, Loomis, McCready, Navarro, Oakes, Pickett, Quintero, Rudd, Stroud, Tolliver, Vance, Whitlock, Yancey]
people:
  - {role: Stagecoach driver, wants: One run with nothing in the strongbox worth stealing, icon: old-wagon}
  - {role: Assayer, wants: To tell somebody good news and have it be true, icon: weight-scale}
  - {role: Schoolteacher, wants: "Twelve slates, and a pupil who stays past harvest", icon: book-cover}
  - {role: Prospector, wants: "To find the way back to a place seen once, in a fever", icon: mining}
  - {role: Barber and dentist, wants: To forget what a customer said under the ether, icon: razor}
  - {role: Telegraph operator, wants: "To meet the person at the next station, after six years of talk", icon: rotary-phone}
  - {role: Horse breaker, wants: "To buy back the one that could not be broken, and let it go", icon: horse-head}
  - {role: Retired gunfighter, wants: To sit with a back to the door for one whole meal, icon: revolver}
  - {role: Laundry owner, wants: "To be paid what the whole town owes, on the same day", icon: clothesline}
  - {role: Circuit preacher, wants: "A sign of any kind, however small", icon: prayer}
  - {role: Camp cook, wants: To get a forty-year-old sourdough safely to a niece, icon: cooking-pot}
  - {role: Bounty hunter, wants: To find out whether the face on an old poster is a parent's, icon: wanted-reward}
