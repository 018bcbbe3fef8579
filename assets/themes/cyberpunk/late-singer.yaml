titles: [The Farewell Tour, Dead and Still Touring, One More Song]
timeline:
  names: [Chroma City, The Osaka Stacks, Saint Static]
  setting: A city of screens, where the dead go on working if their contracts say so
  technology: 2
  magic: -1
  security: 1
briefing: >-
  The singer Vanta Lune died a year ago in $timeline. A million people should have walked behind the coffin, and gone on to pull
  down the law that lets a firm own a dead person's mind. There was no funeral. According to the posters she is playing the
  Megadrome tonight, and the law has just been renewed for ever. The Preservation Society has bought a ticket. Find out who is
  singing, and let the city know what it has lost.
change: >-
  $villain, her manager, hid the death and put a copy of her mind on stage. Nobody mourned, so nobody marched. The copy is wiped
  back to the same morning after every show, because by midnight it has always worked out what it is.
society: >-
  The record needs a death and a furious crowd. $agent will bring the lighting rig down during the encore, on the singer and the
  front forty rows, and leave evidence that the label did it.
bonus: The audience walks out of the Megadrome unhurt
ally:
  role: The singer's old drummer
  wants: To be told why a best friend has not called in a year
  faction: The old band
  notes: Was sacked by text message. Still has a stage pass, and can tell a live performance from a perfect one.
  icon: drum-kit
witness:
  role: Stage-door mechanic
  wants: Never again to press the button at midnight
  faction: Evergreen Records
  notes: Services the singer's artificial body, and has had the same last conversation with her three hundred times.
  icon: auto-repair
villain:
  role: Manager to the star
  wants: The tour never to end, since there is nothing else to go home to
  faction: Evergreen Records
  notes: Found her busking at fifteen. Speaks of her in the present tense, and carries a blade for overeager fans.
  icon: sunglasses
boss: {like: Mister Severance, attack: Monowire lanyard, icon: sunglasses, abilities: [Final cut, Strobe]}
openings:
  - title: A face forty storeys high
    place: {name: Billboard Canyon, about: "A shopping street walled with screens, all showing the same singer."}
    read: >-
      A woman's face fills the sky, selling lemonade. In the middle of a word she stops, looks down at the street, and asks what the
      date is. Then every screen goes black, and so do the traffic signals, with a hundred air taxis on their way down.
    text: >-
      Let the party clear the crossing or land a taxi. $ally is in the crowd, filming, and has recorded nine such slips this year.
      The drummer wants help from anyone who is not on the label's books, and can get them through one stage door.
    checks:
      - {name: Talk a taxi down, skill: vehicle, pass: "It lands in a fountain, and its owner lends it for the night.", fail: "It lands in a shop, and the police want the party as witnesses."}
      - {name: Study the recordings, skill: observation, complex: true, pass: "One success: the slips come late in the day. Three: she has had the same plaster on her thumb all year.", fail: "The song is stuck in the Hero's head."}
  - title: Unlicensed grief
    place: {name: The Underpass Shrine, about: "A tiled subway where the singer used to busk, scrubbed clean every morning."}
    read: >-
      Someone has set one candle on the floor of the subway, beside a pair of drumsticks. A cleaning machine the size of a van is
      bearing down on it, announcing that memorials to living artists are defamatory. The mourner has sat down in its way.
    text: >-
      The mourner is $ally, who has no proof of anything, only a birthday that went by without a rude message. The machine will not
      stop by itself. Its work order shows that it was first sent here a year ago tonight, to wash something off the floor.
    checks:
      - {name: Stop the cleaner, skill: technology, pass: "It halts, and prints its orders, which came from Evergreen Records.", fail: "It has to be tipped over. The orders can be read on its screen, and so can a fine."}
meetings:
  - title: Spare parts
    place: {name: Dressing Room One, about: "A star's dressing room with no food in it, and a workbench behind the gowns."}
    clue: The singer's rider used to ask for dumplings. Now it asks for machine oil, delivered to $place.
    read: >-
      Bouquets are heaped to the ceiling, still in their wrappers. Behind the costume rail, six identical left hands are laid out on
      a towel. Someone is carefully sticking a plaster on the thumb of each.
    text: >-
      $witness admits everything in a whisper. Each night the copy realises, asks the mechanic to tell somebody, and is wiped. The
      mechanic has saved those three hundred last minutes on a chip. Played over the house speakers they would end the lie, but the
      only key to the speakers hangs round the manager's neck.
    checks:
      - {name: Promise the mechanic a way out, skill: influence, pass: "The chip, and a door left unlocked wherever the party next needs one.", fail: "A copy of one minute only, and the mechanic goes back to work."}
  - title: Table for one
    place: {name: Auntie Ho's Dumplings, about: "An all-night counter with eight stools and a signed photograph."}
    clue: Every night after the show, someone from the crew orders the singer's favourite meal at $place, and leaves it.
    read: >-
      Steam runs down the window. One customer sits in a tour jacket, with a full plate at the next stool and a pair of chopsticks
      laid across it. The cook says that it is paid for, but that you had better not.
    text: >-
      The copy asks for dumplings each night, just before the wipe, and $witness always promises. To anyone who sits down kindly,
      the mechanic hands over a chip of her last minutes. The Megadrome's speakers would carry it to the city, given the key that
      the manager wears.
    checks:
      - {name: Spot the label's watcher, skill: observation, pass: "It is the lucky cat on the till, and a napkin blinds it.", fail: "The talk is overheard, and the mechanic must be hidden."}
parleys:
  - title: Forty rows
    place: {name: The High Gantry, about: "A catwalk over the Megadrome's stage, carrying ninety tons of lamps."}
    clue: A new rigger with perfect papers has been working alone on $place.
    read: >-
      Far below, a cleaner is putting a glow stick on every seat. Up here, each of the great bolts has been tied with a neat red
      ribbon. The rigger turns off a music player, a little guiltily, and wipes away a tear.
    text: >-
      $agent has listened to all the albums for research, and has become a fan. That changes nothing. The ribbons mark the charges,
      which fire by radio. The agent doubts that a mere announcement could make a million people march, but will wait one song to
      see.
    checks:
      - {name: Ask for longer, skill: influence, pass: "The agent will wait until the house lights come up.", fail: "One song, and a short one."}
      - {name: Pocket some detonators, skill: sneak, steps: 1, pass: "The rig will sag but hold.", fail: "The agent asks for them back, and posts a guard."}
  - title: Free tickets
    place: {name: The Orphans' Box Office, about: "A charity kiosk that opened this morning, with a very long queue of children."}
    clue: Front-row seats for tonight are being given away at $place, to the most appealing applicants.
    read: >-
      A nurse, a blind grandfather and a pair of twins come away from the window, hugging their tickets. The clerk photographs each
      winner, holds the picture at arm's length, and tries it with a black border.
    text: >-
      $agent is choosing victims whom the city will not forgive, and tells the party about the rig as one professional to another.
      The agent has read a thousand riots and never seen one begin without blood. Shown something that would hurt as much, the
      Society would try that first.
    checks:
      - {name: Cite a bloodless rising, skill: knowledge, pass: "The agent closes the kiosk, and gives the party the remaining tickets.", fail: "The agent knows that one, and how many really died."}
fights:
  - title: The street team
    place: {name: Club Encore, about: "A fan bar where everyone has had the singer's face fitted."}
    clue: A fan who posted that the singer never blinks has been invited to $place, and has not come out.
    read: >-
      Thirty people turn round, and all of them have the same face. A boy is tied to the karaoke machine, being made to read an
      apology. The nearest face smiles, and asks you to name your three favourite songs.
    text: >-
      The label pays its keenest fans to deal with doubters. The boy has compared every concert this year, and can prove that she
      always says it is Tuesday the ninth. He has two million followers, if someone will get his phone out of the fish tank.
    maps: [tavern]
    foes: [{like: Monowire Dancer, name: Superfan, attack: Sharpened glow stick}, {like: Neon Ganger, name: Lookalikes}]
    tactics: They dance in and out, and gang up on anyone who insults the music. They will not damage a picture of her.
  - title: Cold storage
    place: {name: The Merchandise Depot, about: "Acres of shirts and dolls, and one freezer with its own guard."}
    clue: The label has paid for a year's refrigeration at $place, which stocks nothing but shirts.
    read: >-
      Ten thousand dolls say hello as you pass their shelves. At the end of the aisle stands a chest freezer, with fresh flowers on
      the lid. Something with steel feet gets up from in front of it.
    text: >-
      Vanta Lune is in the freezer, in her busking coat. Her heart stopped, and there is no mark of violence. The card on the flowers
      is signed by $villain, and so are the fifty-one in the bin. A body is proof that no lawyer can argue with.
    maps: [warehouse]
    foes: [{like: Chrome Hound}, {like: Security Guard, name: Depot Watchman}]
    tactics: The hounds hunt along the aisles, and the watchmen call out where the party is. Nobody will fire toward the freezer.
  - title: Takedown notice
    place: {name: Radio Free Gutter, about: "A pirate station in a rooftop pigeon loft."}
    clue: The pirates at $place have announced that they will play the singer's last voicemail tonight.
    read: >-
      Pigeons burst out of the loft as ropes drop from the cloud. People in armoured pinstripes slide down them. The disc jockey
      puts her head out and shouts that the upload needs half a minute, and that she would be grateful.
    text: >-
      The voicemail is a year old. In it the singer tells a doctor that her chest hurts, and that she will come in after the tour.
      If the party holds the roof, it goes out, and tonight's crowd arrives uneasy. If not, the disc jockey slips them the only copy.
    maps: [rooftops]
    foes: [{like: Compliance Officer, name: Rights Enforcer}, {like: Wasp Drone, name: Muting Drone}]
    tactics: The enforcers push straight for the loft, while the drones pick at whoever blocks the way.
    goal: hold-out
twists:
  - title: The singer has a plan
    place: {name: The Rehearsal Booth, about: "A soundproof box, where the star is left switched on to warm up."}
    clue: The singer is alone for twenty minutes every evening, in $place.
    read: >-
      She is smaller than on the posters. She finishes a scale, turns off the microphone, and rolls up her sleeve. The arm is
      covered in tiny scratched writing. She reads for a moment, and says that you must be the help, and that she gathers she is dead.
    text: >-
      The copy has been leaving herself notes for months, and the slips in public were deliberate. She does not want to be mourned
      and switched off. She is not Vanta Lune, has written eleven songs of her own, and would like to see a Wednesday. The record
      has the crowd destroying every copied mind in the city.
    checks:
      - {name: Disable the midnight wipe, skill: technology, pass: "She will remember tomorrow.", fail: "It can be stopped only with the manager's key."}
    secret: The copy knows what she is, has become someone new, and wants to live. The march on record would destroy her.
    hints:
      - Tonight's set list has one song on it that nobody at the label has heard of.
      - The singer has worn long sleeves since the spring, and goes through a great many pins.
    ending: >-
      Someone must tell the crowd. If the copy does it herself, they may march to free the dead and not to erase them, and the law
      falls just the same. $agent will call that a divergence. Otherwise she needs a seat through the rift.
    thread: A singer from $timeline, one day old, is choosing a name, and her label wants its property back.
  - title: The last clause
    place: {name: The Notary Machine, about: "A coin-operated booth that keeps wills, and plays them to the next of kin."}
    clue: A message for the old band has been waiting for a year at $place, with postage owing.
    read: >-
      The screen shows a grey-faced woman in a hospital gown, eating dumplings. She says that she has about a week. She says that
      she has had an idea, that her manager has cried and refused twice, and that you are not going to like it either.
    text: >-
      The cover-up was her own wish. Her earnings keep the free clinic in the Stacks open, and would stop at her death. She made
      $villain swear to keep it going for one year, until the clinic was paid for. The year is up, and the manager cannot
      bear to stop. She adds a goodbye, to be played when it is over.
    checks:
      - {name: Go through the clinic's accounts, skill: knowledge, pass: "It is safe for good, and the figures prove it.", fail: "It looks a month short, and the party must chance it or find the money."}
    secret: The singer planned the deception herself, for one year, to pay for a clinic. $villain has kept the promise too well.
    hints:
      - The free clinic in the Stacks has had a nameless gift after every concert.
      - The order for the artificial body is dated six days before anyone could have needed it.
    ending: >-
      Her goodbye will break the city's heart, but it admits that she chose this, and nobody storms a label over that. The party can
      play all of it, or cut it so that $villain takes the blame. The manager would prefer the second.
    thread: The uncut goodbye of Vanta Lune could undo a revolution in $timeline, and more than one buyer knows it.
finales:
  - title: Under the stage
    place: {name: The Trap Room, about: "A forest of lifts and cables beneath the Megadrome's boards."}
    clue: The manager watches every show from $place, and keeps the key to the speakers there.
    read: >-
      Ninety thousand people are stamping overhead, and dust falls on every beat. Lifts rise and sink through coloured smoke.
      Someone in dark glasses stands mouthing the words, and goes on to the end of the verse before drawing a wire from their collar.
    text: >-
      $villain asks only that they wait until she has finished. There are three songs left before the encore. With the key, the
      party has the speakers, the screens, and a lift to the middle of the stage.
    maps: [warehouse]
    foes: [{like: Thug, name: Roadie, attack: Microphone stand}, {like: Alley Netrunner, name: Lighting Designer, abilities: [Blinder]}]
    tactics: The roadies shove Heroes apart, and the manager cuts at whoever is left alone, always on the beat.
    goal: defeat-leader
  - title: The world tour
    place: {name: The Megadrome Helipad, about: "The stadium's roof, where the star's aircraft waits with its engines running."}
    clue: The master copy of the singer is to be flown abroad from $place before the show has ended.
    read: >-
      The music comes up through your boots. Searchlights sweep a roof slick with rain, where someone in dark glasses is carrying a
      flight case toward an aircraft, in both arms, as one carries a sleeping child.
    text: >-
      $villain has smelt trouble, and means to start again in another city with the master copy. The key to the speakers is going
      too. The pilot is paid by the hour and will not take off during a fight. A service ladder leads down to the stage.
    maps: [rooftops]
    foes: [{like: Compliance Officer, name: Bodyguard}, {like: Wasp Drone, name: Camera Drone}]
    tactics: The manager sets the case down somewhere safe, then attacks anyone who goes toward it. The bodyguards cover the aircraft.
clues:
  - Vanta Lune has not been seen to eat, or been seen at all after midnight, for a year.
  - $villain sacked everyone who knew the singer well, all on the same morning.
  - The law lets a firm own a dead mind, but it must announce the death. Hiding one voids every contract it holds.
handout:
  title: Vanta Lune, live for ever
  text: >-
    **Tonight at the Megadrome**, the 365th sold-out night. No photographs, no gifts of food, no questions about current events.
    *The artist regrets that she cannot meet old friends.* Doors close at 11.59 exactly.
complications:
  - A talent scout signs one of the Heroes by shaking hands, and now owns their voice.
  - A tune that the party has been humming is under copyright, and a drone arrives to collect.
  - A tribute act is mistaken for the real star, and the stampede comes the party's way.
treasure:
  - {name: An access-all-areas pass, about: "It changes to suit whichever door it is shown to, and is believed about half the time."}
  - {name: A throat synthesiser, about: "It gives its wearer any voice that it has heard for a minute, always slightly in tune."}
  - {name: A busker's demo tape, about: "The only copy. Whoever hears it thinks of someone they ought to call."}
