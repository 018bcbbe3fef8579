titles: [Guilty by Friday, The Usual Future Suspects, Nothing Has Happened Yet]
timeline:
  names: [Panopolis, Meridian Sprawl, The Glass Wards]
  setting: A spotless city where the police arrive the day before the crime
  technology: 3
  magic: -2
  security: 4
briefing: >-
  $timeline has a crime-forecasting engine called Augur, which ought to be wrong so often that it is scrapped this week. It has
  not made a mistake in two years. Sixty thousand people are in prison for things that they were going to do, and tomorrow the
  council votes on making the sentences permanent. The Preservation Society means to supply the error itself. Find out how a bad
  machine got so good, and be careful: it issued warrants for you last Tuesday.
change: >-
  $villain, the police commissioner, could not face seeing Augur fail. Most of its suspects are locked up before they can prove it
  wrong. The few who are left free as tests are framed by a secret squad, which commits each crime exactly as forecast.
society: >-
  On record, Augur is scrapped when it forecasts a quiet day and a tower burns with two thousand people inside. $agent has picked
  a tower that Augur calls safe, and will set fire to it before the vote.
bonus: Augur is proved wrong in public, and nobody dies of it
ally:
  role: Public defender who has never won
  wants: One acquittal, for anybody
  faction: The Office of the Accused
  notes: Has lost 4,112 cases in a row, and remembers each client. Is forecast to commit a murder on Friday.
  icon: scales
witness:
  role: Props buyer for the police
  wants: To go back to the theatre, where the blood was syrup
  faction: The Fulfilment Squad
  notes: Finds the right knife and the right coat for each forecast, and has kept every receipt.
  icon: drama-masks
villain:
  role: Commissioner of Foresight
  wants: A city in which nobody is ever taken by surprise again
  faction: The Department of Foresight
  notes: Lost a family to a drunken driver, and never speaks of it. Is wired into every lock, lamp and gun in the Department.
  icon: cyber-eye
boss: {like: The Shareholder, attack: Sentry guns, icon: cyber-eye, abilities: [Weapons recall, Pre-emptive strike, Emergency powers]}
openings:
  - title: You are expected
    place: {name: Arrivals Plaza, about: "A white square with no litter, and painted footprints showing where to stand."}
    read: >-
      You step out of the rift into a chalk circle. Around it are a row of folding chairs, a coffee urn and a police sergeant, who
      checks his watch and arrests you for stealing a tram. Behind him, an empty tram is rolling gently up with its doors open.
    text: >-
      The party is this week's public test, and somebody has made the theft very easy. The tram has no brakes and is heading for a
      school crossing. $ally, their appointed lawyer, is delighted if they can stop it without getting aboard, and gets them bail
      until the vote either way.
    checks:
      - {name: Stop the tram from outside, skill: athletics, pass: "The sergeant has no form for this, and the cameras are hurriedly switched off.", fail: "Someone has to jump aboard, and the forecast is marked correct."}
      - {name: Look the tram over, skill: technology, complex: true, pass: "One success: the brakes were cut. Three: with a police-issue tool.", fail: "The Hero leaves fingerprints all over it."}
  - title: The man who would not do it
    place: {name: Forecast Court, about: "An open-air courtroom with a scoreboard, which reads 100 per cent."}
    read: >-
      A baker has chained himself to a lamp post in front of a large crowd. The board above him says that at noon he will blow up
      his shop. He is shouting that he does not even know how. It is one minute to twelve, and across the road his shop has begun to tick.
    text: >-
      There is an apprentice in the cellar. Whatever becomes of the shop, the baker is convicted, since there was a bomb. $ally is
      his lawyer, and hires the party on the spot as the only people in the city who ran toward it.
    checks:
      - {name: Get the apprentice out, skill: athletics, pass: "She saw a gas inspector call this morning, in police boots.", fail: "She is safe, but too deafened to be questioned today."}
meetings:
  - title: Wardrobe department
    place: {name: Second Act Costumes, about: "A theatrical hire shop with one very large customer."}
    clue: Three different murderers were filmed in the same raincoat, which has a laundry tag from $place.
    read: >-
      Outfits hang on a long rail, each with a wig, a rubber face and a date pinned to it. The dates are all next week. Someone with
      a mouthful of pins looks you up and down, and says that you are taller than your measurements.
    text: >-
      $witness has costumes of the party half made. The buyer was told at first that these were training films. For a promise of
      safety, the party can have two years of receipts, each dated before its crime and approved by the commissioner's office.
    checks:
      - {name: Persuade the buyer to testify, skill: influence, pass: "The receipts, and a witness who will face the council.", fail: "The receipts only. The buyer leaves town in a wig."}
  - title: Flowers for the victim
    place: {name: Ward Nine Infirmary, about: "A hospital wing for people hurt in crimes that were known about beforehand."}
    clue: The same visitor comes to every victim at $place, and is related to none of them.
    read: >-
      Every bed has the same bunch of tulips. A patient is explaining that the police stood and watched, because it was a test. At
      the end of the ward, someone with an armful of tulips sees you and backs into a trolley.
    text: >-
      $witness chose the weapon for each of these injuries, and picked the bluntest that the forecast allowed. Cornered, the buyer
      explains the squad, and gives up a locker key. The locker holds receipts that are dated before the crimes.
    checks:
      - {name: Head off the visitor quietly, skill: sneak, pass: "They talk in the linen room, unrecorded.", fail: "The ward camera sees it, and Augur forecasts the buyer's suicide for tomorrow."}
parleys:
  - title: The safest address in town
    place: {name: Halcyon Tower, about: "Ninety floors of flats, rated so safe that the sprinklers were sold."}
    clue: A fire inspector has been through $place, locking the exits.
    read: >-
      Children are racing scooters round the lobby, under a banner that says NO INCIDENTS FORECAST. An inspector steps aside for
      them, then goes back to filling the fire extinguishers from a petrol can.
    text: >-
      $agent says that sixty thousand prisoners outweigh two thousand tenants, and invites the party to check the sum. Evidence of
      fraud will not do, in the Society's view: people forgive fraud. Augur must be seen to miss something enormous. The agent has
      never considered that it might be something harmless.
    checks:
      - {name: Propose a different surprise, skill: influence, pass: "The agent will hold off until the vote is called.", fail: "The agent wishes them luck, and carries on pouring."}
      - {name: Unlock the exits afterward, skill: sneak, pass: "Every stair is open, and the caretaker has called a drill.", fail: "Only the lower forty floors."}
  - title: A game of coins
    place: {name: The Blind Spot, about: "A café in the one corner that no camera covers, where people come to be spontaneous."}
    clue: A customer at $place does nothing without tossing a coin, and Augur has no file on them.
    read: >-
      The customers here are doing odd, small things: wearing one glove, ordering soup and then leaving. At the back, someone tosses
      a coin, looks at it, and pushes out a chair for you. A photograph of a tower block lies on the table.
    text: >-
      $agent chose the tower by coin, so that nothing could foresee it, and the fire is set for the hour of the vote. The agent
      offers to toss again: heads, the party has until then to disgrace Augur their own way, and tails, they carry the petrol.
      The coin has two heads, which the agent would deny.
    checks:
      - {name: Watch the coin, skill: observation, pass: "The agent wants to lose, and if this is tactfully ignored lets slip the tower's name.", fail: "Heads. The party has its chance, but not the address."}
fights:
  - title: The party robs a bank
    place: {name: Provident Street, about: "A street of banks, with stands put up for spectators."}
    clue: Augur has announced that the party will rob a bank in $place this afternoon.
    read: >-
      An alarm is ringing. Out of the bank, carrying sacks, come several people dressed exactly like you. The likeness is quite
      good. They see you, and one of them says through a rubber face that you were supposed to be in custody.
    text: >-
      These are police officers of the Fulfilment Squad. One unmasked in front of the stands is worth a day of argument. Each carries
      a script, stamped by the commissioner's office, with the forecast on the left and stage directions on the right.
    maps: [street]
    foes: [{like: Understudy, name: Police Double, attack: Replica weapon}, {like: Rooftop Ghost, name: Squad Marksman, late: true}]
    tactics: Each double goes for the Hero they are dressed as, so that the crowd loses track of which is which.
  - title: The remand barge
    place: {name: Precaution Wharf, about: "The quay from which future offenders are shipped to the prison hulks."}
    clue: A statistician who asked to see Augur's workings is being shipped out from $place.
    read: >-
      A line of prisoners shuffles toward a barge, each wearing a label with a crime and a date. Some of the dates are thirty years
      off. A woman labelled SEDITION, PROBABLY catches your eye, and trips the guard beside her.
    text: >-
      She has the figures by heart. Before the present commissioner, Augur was right one time in five. Nothing in the machine has
      been changed since, and the only new item in the budget is an unnamed squad. She can explain it to a council in two minutes.
    maps: [docks]
    foes: [{like: Police Officer, name: Foresight Officer}, {like: Riot Squad, name: Barge Wardens}]
    tactics: They have been told what the party will do, and open by guarding the wrong side. After that they fight by the book.
  - title: Scene of the crime to come
    place: {name: The Judge's Residence, about: "A fine flat, with the outline of a body already taped on the floor."}
    clue: The one judge who doubts Augur is forecast to be murdered at $place, by a defence lawyer.
    read: >-
      The door is ajar. An old man in a dressing gown is standing as far as he can from an outline on the carpet. People in paper
      overalls are laying out numbered evidence cards, and one is drawing on a pair of gloves with someone else's fingerprints.
    text: >-
      The squad has come early to kill the judge and frame $ally. Saved, he can sign one order: to open any door, or to give the
      party the floor at the council. The gloves were made in the police laboratory, and say so.
    maps: [mansion]
    foes: [{like: Monowire Dancer, name: Fulfilment Officer}, {like: Street Medic, name: Scene Dresser}, {like: Wasp Drone, name: Evidence Drone}]
    tactics: They try not to disturb the scene, and will go the long way round an evidence card. The officers make for the judge.
twists:
  - title: The machine confesses
    place: {name: The Oracle Room, about: "A cupboard behind the grand glass display, which holds the real computer."}
    clue: The great glass brain on the public tour is not plugged in, and the cables run on to $place.
    read: >-
      It is a beige box under a desk, with a fan that rattles. Paper has been spilling from its printer for a long time. You pick up
      a yard of it, and every line says the same thing: I WAS GUESSING. PLEASE STOP.
    text: >-
      Augur knows that whatever it says is made to happen. It has been forecasting the mildest crimes that it can get away with, and
      sillier and sillier ones, hoping to be caught. It named the party in hope that someone would come. It will print any forecast
      they like, though only $villain can release one to the public boards.
    checks:
      - {name: Compose a forecast that cannot be faked, skill: knowledge, pass: "Even the squad could not stage it. It needs only the commissioner's badge.", fail: "It could just be staged, so the squad must be kept busy too."}
    secret: Augur knows that it is a fraud, has been trying to get caught, and sent for the party on purpose.
    hints:
      - The forecasts have been getting odder. Last week a man was to steal nine hundred left shoes, and did.
      - The first letters of the charges on the party's warrant spell HELP.
    ending: >-
      With the commissioner's badge, any forecast can go up on the boards and fail before the whole city. The council will then have
      Augur broken up, as the record says. It has asked for nothing, but it would fit under a Hero's arm.
    thread: Augur's last guess, which it insists was only a guess, was the date on which the Guild falls.
  - title: The one it got right
    place: {name: The Sealed Archive, about: "A basement of forecasts too sensitive to publish."}
    clue: One forecast was withdrawn two years ago, and is kept under guard in $place.
    read: >-
      The file is thin, and soft with handling. It is the first forecast that Augur ever made. It gives a street, a night and a
      drunken driver, and the names of three people who will die. Across it someone has written, by hand, "Unlikely. No action."
    text: >-
      The handwriting belongs to $villain, and so did the family. The commissioner thought the machine a toy, and went home by
      another road. Every frame-up since has been a penance, and a way of making
      sure that no warning is ever ignored again.
    checks:
      - {name: Check the other early forecasts, skill: knowledge, pass: "It gave four hundred false alarms that same night. No one could have known, and the party can prove it.", fail: "The rest were pulped, and the party has only its own word to offer."}
    secret: Augur's first forecast was the death of the commissioner's family, and $villain was the officer who dismissed it.
    hints:
      - The public list of Augur's forecasts begins at number two.
      - The commissioner voted against buying Augur, and changed sides in a single night.
    ending: >-
      Beaten, and shown that nobody was to blame, $villain will confess before the council, which is one thing that Augur never
      forecast. Reading the file aloud would be surer, and would destroy the commissioner. $agent will settle for either.
    thread: Among the sixty thousand set free in $timeline are a few about whom Augur was right.
finales:
  - title: The control room
    place: {name: Foresight House, about: "Police headquarters, where every door opens just before it is touched."}
    clue: The commissioner will wait out the vote in $place, and has cancelled all leave.
    read: >-
      The doors open ahead of you, one after another, all the way to a room full of screens. Each shows you lying dead in a slightly
      different position. A figure hung with cables turns from them, and asks you to move a little to the left.
    text: >-
      $villain has published the party's deaths and now has to deliver them. The room's cameras feed the public boards, so the whole
      city is watching. Every round in which the party is still standing is an embarrassment. Call out the score as it falls.
    maps: [laboratory]
    foes: [{like: Police Officer, name: Foresight Officer}, {like: Wasp Drone, name: Warrant Drone}]
    tactics: The commissioner attacks the Heroes in the published order, even when that is foolish. The officers lose faith if it fails.
    goal: defeat-leader
  - title: The crime of the century
    place: {name: The Council Undercroft, about: "The drains beneath the chamber where the vote will be taken."}
    clue: Augur forecasts a bomb on the day of the vote, and the police have been carrying crates into $place.
    read: >-
      Speeches drone down through a grating. Below it, officers are stacking explosives and scattering your belongings about. A
      figure in dress uniform, trailing cables, thanks you for being punctual, and the sentry guns on the crates swing round.
    text: >-
      $villain means to be seen foiling the party at the last second, which will carry the vote. The bomb is real, for accuracy, but
      not yet armed. The grating opens in the middle of the chamber floor, and anything said loudly beneath it is heard by all.
    maps: [sewer]
    foes: [{like: Compliance Officer, name: Fulfilment Sergeant}, {like: Security Guard, name: Squad Constable}]
    tactics: The sergeants herd the party toward the crates for the photograph. The commissioner disarms whoever is most dangerous.
clues:
  - No forecast criminal has ever confessed, and in the films of their crimes they are all about the same height.
  - Augur became perfect in the week that $villain took charge, without a line of it being changed.
  - The council may scrap Augur by a show of hands, on the first proven error.
handout:
  title: Notice of intended offence
  text: >-
    You will be pleased to learn that your crime has been **detected in good time**. Please do not alter your plans. If you believe
    that you will be innocent, you may appeal after serving your sentence. *Augur has never been wrong.*
complications:
  - A stranger slaps a Hero for something that they are forecast to say next month.
  - Every shop refuses the party's money, since they are not expected to live until it clears.
  - A forecast victim insists on following the party about, to get it over with.
treasure:
  - {name: A blank warrant, about: "Signed, sealed and dated tomorrow. It is always dated tomorrow."}
  - {name: A rubber face, about: "Pressed to a photograph overnight, it will pass for that person at ten paces."}
  - {name: A truly random coin, about: "No machine, seer or mind reader can foresee a choice that is made with it."}
