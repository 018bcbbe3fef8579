titles: [Read All About Them, The Late Edition, A Pair of Glasses]
timeline:
  names: [Gazette City, Midtown Mercy, Clarion Bay]
  setting: A city of hats, presses and telephone boxes, where no one has ever seen through a disguise
  technology: 0
  magic: 1
  security: 1
briefing: >-
  In $timeline a pair of spectacles is a perfect disguise, and always has been. Since Monday, the Daily Clarion has printed one
  hero's real name each morning, under the byline Nemo. Five homes have been attacked. Tomorrow it promises the other forty, with
  addresses, and every crook in town has ordered a copy. The Preservation Society intends that nobody shall remember reading it.
  Find Nemo and stop that edition. The Guild is in favour of a free press, as a rule.
change: >-
  $villain, the Clarion's picture editor, was given a camera from another timeline, which sees people as they are. The first face
  that it unmasked was the editor's own spouse, after nineteen years of working late. Now everyone is going to be told the truth.
society: >-
  $agent will let off a forgetting bomb over the city at dawn. The smallest size takes ten years. Three million people will wake
  beside strangers, and no child under ten will be known to anyone.
bonus: The list is never printed, and nobody forgets anything
ally:
  role: Cub reporter
  wants: A first front page that does not get anyone killed
  faction: The Daily Clarion
  notes: Has a press card, a bicycle and no fear. Fetches the coffee, and so can go anywhere in the building.
  icon: newspaper
witness:
  role: Proprietor of an all-night laundry
  wants: To keep forty-five customers' secrets, and their custom
  faction: The heroes' friends
  notes: Has always known who they all are, from the capes in the wash, and has never said a word.
  icon: washing-machine
villain:
  role: Picture editor of the Clarion
  wants: Nobody else to be the last to know
  faction: The Daily Clarion
  notes: Spent nineteen years keeping dinners warm. The camera's flash stuns, and each picture takes a little of the sitter.
  icon: photo-camera
boss: {like: Vampire Countess, attack: Swung tripod, icon: photo-camera, abilities: [Hold that pose, Candid shot]}
openings:
  - title: This morning's name
    place: {name: Acacia Terrace, about: "A quiet street, where the papers have just been delivered."}
    read: >-
      A man in pyjamas is standing on his step, looking at his own face on the front page. He takes off his glasses, and every
      neighbour gasps. Then a shadow falls across the lawn. Someone has thrown a petrol tanker from the other side of town, and his
      children are at the breakfast table.
    text: >-
      He is Captain Comet-Tail, and can catch the tanker or fetch the children, but not both. $ally came for a quote and stays to
      help. The reporter says that nobody at the paper has met Nemo. The copy comes down a tube, with a photograph that is always
      perfectly printed.
    checks:
      - {name: Get the family out, skill: athletics, pass: "All are safe, and the captain gives the party a whistle that he can hear anywhere.", fail: "All are safe, but the house is gone, and the captain must go into hiding with them."}
      - {name: Study the photograph, skill: observation, pass: "It shows the mask and the face at once, and no lens of this world took it.", fail: "With the glasses on, it really does look like someone else."}
  - title: Orders in advance
    place: {name: The Corner News Stand, about: "A kiosk with the most dangerous queue in the city."}
    read: >-
      The queue goes round the block, and everyone in it has a costume and a grudge. They have brought folding chairs. Near the
      front, a man made of bees accuses a woman made of knives of pushing in, and the old news seller between them shuts his eyes.
    text: >-
      A riot here would level the street. $ally is under the counter, taking notes. Afterward the reporter shows the party
      tomorrow's dummy page, with forty empty frames, and says that the plates are to be brought to the press by Nemo in person.
    checks:
      - {name: Restore order to the queue, skill: influence, pass: "The crooks take numbered tickets, and gossip freely about their plans.", fail: "The party gets the old man out, and the kiosk is last seen going over the river."}
meetings:
  - title: No starch in the capes
    place: {name: The Spotless Laundry, about: "An all-night wash house with a skylight that is never locked."}
    clue: All five unmasked heroes had a ticket from $place in their pockets.
    read: >-
      Behind the shirts, a second rail goes round, all scarlet and silver. The back room is full of husbands, wives and
      grandmothers, sitting on suitcases. The proprietor goes on ironing, and says that the shop is closed, and that the iron is hot.
    text: >-
      $witness is not the leak, and is hiding the families. Every hero on the list was photographed at last month's medal ceremony,
      by someone from the Clarion. One customer, Nightjar, has been sleeping here since the same week, having been thrown out at home,
      and will not say by whom.
    checks:
      - {name: Earn the proprietor's trust, skill: influence, pass: "Nightjar's laundry mark, which is shared with someone at the newspaper.", fail: "Only a spare costume each, and the advice to look at who took the pictures."}
  - title: Lost property
    place: {name: The Telephone Box Yard, about: "Where the city's call boxes are taken to be emptied of trousers."}
    clue: Somebody collects the clothes that heroes leave in call boxes, and sorts them at $place.
    read: >-
      Suits and sensible shoes are laid out in rows, each with its spectacles. Someone is going along with a basket, cutting out
      the name tapes and eating them.
    text: >-
      $witness is destroying the evidence, and can account for every garment but one. A coat of Nightjar's was fetched by an angry
      person with a key to the same house, who smelled of developing fluid. The proprietor thinks that Nemo wants an apology more
      than a scoop, and has never had one.
    checks:
      - {name: Go through Nightjar's other pockets, skill: observation, pass: "Nineteen unposted anniversary cards, each of which begins to explain.", fail: "A shopping list, and a wedding ring on a string."}
parleys:
  - title: Forget-me-not
    place: {name: The Clarion's Globe, about: "The great brass world on the newspaper's roof, which has begun to tick."}
    clue: The pigeons that roost on $place can no longer find their way home.
    read: >-
      A hatch is open in the Pacific. Inside, somebody is packing blue glass tubes in straw, and has a label tied to one wrist that
      says who they are and why they came. They read it before saying good evening.
    text: >-
      $agent has set off six of these and been caught by two. The bomb goes at dawn if a single copy is on the street. The agent
      says that it does not hurt, and carries a photograph of some people who may be family. A list that nobody believed would be as
      good as no list.
    checks:
      - {name: Ask about the photograph, skill: influence, pass: "The agent takes out half the tubes, and will wait for the second edition.", fail: "The agent puts it away, and has to read the label again."}
      - {name: Palm one tube, skill: sneak, pass: "It will take one day from one person.", fail: "The Hero comes to on the stairs, holding nothing."}
  - title: Name tapes
    place: {name: The Maternity Hospital Steps, about: "Where a stranger has set up a table, with string and luggage labels."}
    clue: Someone at $place is urging parents to label their children before morning.
    read: >-
      The sign says FREE, NO QUESTIONS. A few puzzled mothers are having their babies tagged with a name, an address, and the words
      "This is yours. You love it." The person at the table has writer's cramp, and a very long way to go.
    text: >-
      $agent is doing this unofficially, and explains the bomb. Without its heroes the city falls within a year, so the price is
      thought fair. The Society does not know who Nemo is. If the party can stop the plates and the camera both, the agent will be
      happy to have wasted the string.
    checks:
      - {name: Compare notes, skill: knowledge, pass: "The agent has traced the camera to the Clarion's own darkroom.", fail: "The agent knows only that it came from another timeline."}
fights:
  - title: An early copy
    place: {name: The Newsprint Wharf, about: "Where the paper's delivery vans load, among rolls as high as a house."}
    clue: The mob has paid for one page of tomorrow's paper, to be handed over at $place.
    read: >-
      A printer's apprentice is holding an envelope, and wishing that he were not. Across from him stand several wide people in
      narrow ties. One of them has a street map open on the bonnet of a car, and a box of pins.
    text: >-
      The page has eight names, and one is the apprentice's own teacher, so he has lost his nerve. He pulled it from a bin in the
      picture department. It is marked up for the engraver in the hand of $villain.
    maps: [docks, warehouse]
    foes: [{like: Mob Enforcer}, {like: Bank Robber, name: Mob Gunsel}]
    tactics: The enforcers go for the envelope while the gunsels keep heads down. If one gets it, he stops to read, moving his lips.
  - title: An old score at bedtime
    place: {name: The Sunset Rest Home, about: "A home for the elderly, one of whom used to be somebody."}
    clue: A retired hero was named this week, and old enemies are gathering at $place.
    read: >-
      A very old lady sits in the day room with a rug on her knees and a mask on. She has sent the others to bed. The windows frost
      over, and she says that you had better run along too, dears, as this is likely to be noisy.
    text: >-
      She was the Blue Streak, and has no powers left. Her attackers are her old foes' grandchildren. She remembers the photographer,
      who asked whether she had ever told her husband, and cried on hearing that she had not.
    maps: [mansion]
    foes: [{like: Madame Permafrost, name: Little Miss Frost}, {like: Sidekick Gone Bad, name: Heir to a Grudge}]
    tactics: They want to reach her chair and make a speech. They will run when the nurses' call to the police is answered.
    goal: hold-out
  - title: The negatives
    place: {name: The Old Darkroom, about: "A cellar under the newspaper, lit red, where the spoiled prints are thrown."}
    clue: Things with white eyes and black teeth have been seen near $place.
    read: >-
      Photographs hang dripping on a line, and every one is just a background. The people have got down. They stand along the wall,
      dark where they should be light, and as the door shuts they all put on your expressions.
    text: >-
      The camera peels something off whoever it takes, and these are the peelings. Each one destroyed gives a hero back some
      strength. The first frame on the roll is Nightjar, asleep on a sofa at home, and only $villain lives there too.
    maps: [laboratory]
    foes: [{like: Understudy, name: Negative, icon: shadow-follower}, {like: Stray Echo, name: Double Exposure}]
    tactics: They mirror the Hero opposite, and shrink from white light. Opening a door or striking a match drives them back a step.
twists:
  - title: Everybody knows
    place: {name: The Blue Plate Diner, about: "A lunch counter where half the city's heroes eat, in their glasses."}
    clue: The waitress at $place has been cutting the front page out of every copy, unread.
    read: >-
      A mild man at the counter hears a distant siren, mumbles about a dentist, and runs into the broom cupboard. Nobody looks round.
      The cook opens the skylight with a pole, the waitress puts his pie in the warmer, and a policeman moves his hat off the cape.
    text: >-
      The glasses have never fooled anyone. The whole city pretends, out of gratitude, and closes ranks against crooks, who are the
      only people too self-centred to notice. $villain was the one honest citizen who really did not know, and has just found out
      that everybody else did. The city would do a good deal to make amends.
    checks:
      - {name: Ask the diner for help, skill: influence, pass: "By dawn a million people will be ready to say that they are Nightjar.", fail: "They do not know what the party can mean, but a few hundred turn out."}
    secret: Every decent citizen has always known who the heroes are, and pretends not to. Only the crooks and $villain were fooled.
    hints:
      - None of the unmasked heroes' employers ever once asked where they kept going.
      - Sales of the Clarion have fallen all week. Only criminals are buying it.
    ending: >-
      Some copies will get out, whatever is done. If the whole city turns up in masks, each claiming to be on the list, the crooks
      are baffled and $agent has nothing to erase. $ally has the story of the century, and asks whether to write it.
    thread: The heroes of $timeline still believe that their disguises work, and one of them has begun to wonder.
  - title: Who sent the camera
    place: {name: The Parcels Office, about: "A post office counter that keeps a copy of every label."}
    clue: The camera came by post, and the sender's slip is still at $place.
    read: >-
      The clerk remembers it well. The customer came in through the fanlight, queued, and left, and did that on four days running
      before handing it over. There was a card to go with it, but the customer lost heart and dropped it in the bin. The clerk has kept it.
    text: >-
      Nightjar sent it. Unable to say the words after nineteen years, the hero fetched a camera from another world, and pretended to
      be asleep. The card says, "Take my picture. I am sorry. I wanted you to be the first." Without it, the gift looked like an enemy's
      taunt. Nightjar has been too ashamed to own up, while homes burned.
    checks:
      - {name: Get Nightjar to come and say it, skill: influence, pass: "The hero will be there at the end, by the door, in ordinary clothes.", fail: "The party has only the card."}
    secret: The camera was sent by the editor's own spouse, the hero Nightjar, as a confession. The note that explained it was never posted.
    hints:
      - The camera came wrapped in anniversary paper.
      - Nightjar, the best detective in the city, has made no attempt to find Nemo.
    ending: >-
      Given the card, $villain breaks the plates. Five families are still homeless, and someone should answer for it. Nightjar offers
      to be unmasked as the culprit, but the record needs that hero for twenty more years, and $agent would prefer the editor.
    thread: Nightjar bought the camera from a dealer between the worlds, who has a shop full of things that tell the truth.
finales:
  - title: Stop the presses
    place: {name: The Press Hall, about: "Three storeys of machinery, threaded with a mile of blank paper."}
    clue: Nemo will bring the plates to $place in person, at four in the morning.
    read: >-
      The great rollers are beginning to turn. On the gantry, someone in an eyeshade is locking the last plate in place, with an odd
      black camera hanging from one shoulder. They look you over, and ask what you are hiding, and from whom.
    text: >-
      $villain tells each Hero one true thing about them as the flash goes. Ask the player what it is. The printers have been sent
      home. The stop button is large and red, and someone should be allowed to shout the words.
    maps: [warehouse]
    foes: [{like: Understudy, name: Negative, icon: shadow-follower}, {like: Mob Enforcer, name: Circulation Manager}]
    tactics: The editor dazzles one Hero, then slips round the machinery for another angle. The negatives guard the stairs.
    goal: defeat-leader
  - title: In letters a mile high
    place: {name: The Signal Roof, about: "The top of police headquarters, with the searchlight that summons heroes."}
    clue: A box of lantern slides has been carried up to $place by someone with a press pass.
    read: >-
      The cloud is low and flat, like a screen. The officer who minds the searchlight is standing quite still, with a dazzled smile.
      Someone is taking the famous emblem off the lamp, and has forty slides lined up along the parapet.
    text: >-
      $villain has guessed that the presses are being watched, and will publish on the sky. No hero dares come near the camera, so
      they are all on the surrounding roofs, watching the party. The slides are the only copies, and are glass.
    maps: [rooftops]
    foes: [{like: Stray Echo, name: Double Exposure}, {like: Getaway Kid, name: Paper Boy}]
    tactics: The editor keeps between the party and the lamp. The paper boys snatch weapons and run for the fire escape.
    goal: defeat-leader
clues:
  - Nemo's column has a bitter paragraph every day about the hero's family, and what they were told.
  - $villain stopped wearing a wedding ring last month, and has been sleeping at the office.
  - The names are not written down anywhere. There is only the camera, and one set of pictures.
handout:
  title: From the front page
  text: >-
    **TOMORROW: ALL THE REST.** Forty names. Forty addresses. Is there someone in your house who is always tired, and never there
    when things happen? *You are not stupid. You were lied to.* Order your copy now. Nemo.
complications:
  - A Hero takes off a hat, and nobody in the city recognises them until it is put back.
  - A perfectly ordinary accountant has been mistaken for a superhero, and is starting to enjoy it.
  - The party is on the front page of the evening edition, as a menace.
treasure:
  - {name: A pair of plain spectacles, about: "No one who has seen the wearer only in a fight will know them with these on."}
  - {name: One unexposed plate, about: "The next picture taken on it shows its subject as they really are."}
  - {name: A folding telephone box, about: "Whoever steps in can change clothes, armour included, in one second."}
