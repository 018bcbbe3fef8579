titles: [The Dragon Who Was Late, A Saint Short, No Dragon Today]
timeline:
  names: [Aldermarch, Harrowmere, The Vale of Saint Orrin]
  setting: A river kingdom that dates its calendar from the slaying of a dragon
  technology: -2
  magic: 2
  security: 0
briefing: >-
  Tomorrow a swineherd named Orrin kills a dragon, and six hundred years of $timeline follow from it. Or they did. The dragon
  has not come. The tribute stands uneaten on the hill, Orrin is still feeding pigs, and the later centuries are fading from our
  maps. The Preservation Society has sent someone to force the matter. Find out what became of the dragon, and give this kingdom a
  story to be founded on by sunset tomorrow.
change: >-
  $villain, who collects the dragon tax, found a history book dropped by a careless traveller, and read that the tax ends
  tomorrow. So the dragon lies drugged in the old salt mine, where nobody can slay it, and the levy has been doubled.
society: >-
  The record says that the dragon burns the town of Wickford and is slain in the ashes. The Society wants both halves. $agent is
  to free the beast and drive it at the town, with its nine hundred people at home.
bonus: Wickford does not burn
ally:
  role: Orrin's cousin, who does the thinking
  wants: To keep Orrin alive, famous or not
  faction: The people of Wickford
  notes: Knows every path in the hills, and has dreamed of the fire every night this week.
  icon: pig
witness:
  role: Apothecary
  wants: To be free of a customer who knows too much about an old poisoning
  faction: The people of Wickford
  notes: Has brewed a cartload of poppy syrup every week since spring, and never asked what drinks it.
  icon: potion-ball
villain:
  role: Reeve of the dragon tax
  wants: A dragon that is feared for ever and never seen
  faction: The Reeve's office
  notes: Carries a school history of the kingdom, much underlined, in which the reeve is a footnote about greed.
  icon: two-coins
boss: {like: Grizzle the Goblin King, attack: Tally stick, icon: two-coins, abilities: [Flung inkpot]}
openings:
  - title: The tribute bolts
    place: {name: Tribute Hill, about: "A bald hill with a scorched post on it. The scorching is old, and has been touched up with paint."}
    read: >-
      You step out of the rift into a wall of wool. Two hundred sheep, wreathed for sacrifice and three days unfed, have broken
      their pen and are pouring downhill toward the town. In their path a small child is sitting in the road, eating an apple.
    text: >-
      Let the party save the child and turn the flock however they like. $ally arrives out of breath, with a large, mild young man
      behind who apologises to each sheep. This is Orrin. The town has paid the tax twice this year, and nobody has seen the dragon
      since spring, though the reeve's riders say that it is angrier than ever.
    checks:
      - {name: Turn the flock, skill: outdoors, pass: "The sheep mill about in a turnip field, and Wickford is grateful.", fail: "The child is safe but the market is flattened, and prices double for the party."}
      - {name: Study the scorched post, skill: observation, complex: true, pass: "One success: the soot is paint. Three: the bootprints around it are the reeve's issue.", fail: "It smells oddly of linseed."}
  - title: A knight for want of a better
    place: {name: Wickford Green, about: "A village green with a maypole, a duck pond and an empty plinth that nobody remembers ordering."}
    read: >-
      A statue stands on the green, of a young man with his boot on a dragon's neck. As you watch, it thins like breath on a window
      and is gone. The crowd around the empty plinth turns, sees strangers with weapons, and begins to cheer.
    text: >-
      Wickford takes the party for hired dragon-slayers, and the reeve's bailiffs take them for trouble, since slaying is forbidden
      as bad for the peace. $ally pulls them out of the crush, and points out the statue's face on a young man asleep against a sty.
      Orrin has never held anything sharper than a turnip knife.
    checks:
      - {name: Quiet the crowd, skill: influence, pass: "They go home, and someone lets slip that no one has seen the dragon since spring.", fail: "The party is carried round the green, and the bailiffs note their faces."}
meetings:
  - title: Poppies by the cartload
    place: {name: The Sign of the Leech, about: "An apothecary's shop where every jar has been emptied to make room for one ingredient."}
    clue: Every poppy in the valley has been bought up, and the carts all stop at $place.
    read: >-
      The air in the shop is so sweet and heavy that the cat has fallen asleep halfway down the stairs. Six copper vats simmer where
      the counter used to be. Someone in a wet scarf is stirring all of them in turn.
    text: >-
      $witness claims that it is a bad year for coughs. The syrup is fetched at night by riders who wear no badge, and the dose has
      had to be doubled twice. Promised protection, the apothecary hands over a waking draught, enough for one very large patient.
    checks:
      - {name: Work out the patient's weight, skill: knowledge, pass: "About eleven tons, and getting used to the stuff.", fail: "Something bigger than a horse. The Hero also dozes off for an hour."}
      - {name: Win the apothecary's trust, skill: influence, pass: "The draught, and the name on the order.", fail: "The draught, at a price, and a message is sent as soon as the party leaves."}
  - title: The empty lair
    place: {name: Cinder Crag, about: "A cave high on a cliff, swept clean, with a hollow in the floor the size of a barn."}
    clue: Shepherds say that no smoke has risen from $place since spring, and that cart tracks run right up to it.
    read: >-
      The hoard is gone, down to the last spoon. Grooves in the floor show where something very heavy was dragged out on rollers.
      At the back of the cave a lantern is hastily put out, and somebody sneezes.
    text: >-
      It is $witness, who has come to see what the syrup is for and is now sick with guilt. The dragon was dosed through a tribute
      of stuffed sheep and hauled off by forty oxen. The apothecary has a waking draught, and will give it to anyone who swears to
      leave a certain name out of the story.
    checks:
      - {name: Read the tracks, skill: outdoors, complex: true, pass: "One success: it was alive when it left. Three: there is salt in the ruts.", fail: "They run downhill, and the rain has had the rest."}
parleys:
  - title: A polite arsonist
    place: {name: The Tithe Barn, about: "The town's winter grain, stacked to the rafters, with new barrels of pitch among the sacks."}
    clue: A stranger in a grey coat has been pacing out distances around $place, and asking which way the wind blows.
    read: >-
      Someone has chalked a neat number on every door in the street, and a small cross on most. At the barn, a figure in grey is
      checking barrels of pitch against a list, and holds up one finger until the sum is finished.
    text: >-
      $agent is frank. The crosses are the houses that burn, and the pitch is in case the dragon is out of practice. The Society
      does not know where the beast is either, and proposes a race. The agent will concede one point if pressed: the record rests
      on a single ballad, and a ballad can be wrong about a fire.
    checks:
      - {name: Argue from the sources, skill: knowledge, steps: 1, pass: "The agent will accept any ending that leaves the same ballad.", fail: "The agent is amused, and chalks a cross on the party's lodging."}
      - {name: Spoil the pitch, skill: sneak, pass: "The barrels now hold pond water.", fail: "Half of them do."}
  - title: The understudy
    place: {name: The Tilting Field, about: "A meadow with a quintain, where someone has laid out a dragon in whitewash, life size."}
    clue: Orrin has been sent for by a fencing master in grey, and is to come alone to $place.
    read: >-
      A dragon has been drawn on the grass in whitewash, with a cross on its neck. Orrin stands on a mark labelled SAINT, holding a
      spear by the wrong end. A figure in grey says, in a voice worn thin, that they will take it once more from the burning orphanage.
    text: >-
      $agent has been rehearsing the swineherd since dawn, and has just had to tell him which of his neighbours die. Orrin has sat
      down. The agent offers the party a bargain: get him back on his feet, and the Society will look away while one street is emptied.
    checks:
      - {name: Hearten the swineherd, skill: influence, pass: "He will stand where he is put, if nobody is hurt.", fail: "He goes home, and must be fetched when it matters."}
      - {name: Read the agent's script, skill: sneak, pass: "The fire is in one verse of one ballad, and the agent has pencilled a question mark.", fail: "The party gets the page with their own arrests on it."}
fights:
  - title: The dragon appears
    place: {name: Charcoal Wood, about: "A clearing where the burners' mounds hide any amount of smoke."}
    clue: The dragon has been heard roaring in $place, always on the night before the tax is due.
    read: >-
      A roar shakes the trees, and a horned head rears up against the moon, streaming fire. Then the roar breaks into a cough, and
      a voice inside the neck says that it is somebody else's turn.
    text: >-
      The reeve keeps the terror alive with a wicker dragon and a troupe of paid goblins, who cannot let a witness leave. Their
      contract, with the reeve's seal, is pasted inside the jaw. The wicker dragon survives the fight if anyone takes care, and is
      very convincing from a distance.
    maps: [forest-clearing]
    foes: [{like: Goblin Scrapper, name: Goblin Mummer}, {like: Kobold Warren, name: Fire Crew}]
    tactics: The fire crew throws embers from cover while the mummers circle. They run once they are losing more than they are paid.
  - title: The night cart
    place: {name: Salter's Bridge, about: "The only crossing that will bear a loaded wagon."}
    clue: A covered cart crosses $place at midnight, sweet-smelling and guarded like a king's ransom.
    read: >-
      A wagon creaks onto the bridge with its lamps hooded and its axles wrapped in rags. Something dark drips from the tailboard.
      The moths that settle on it drop into the river one by one.
    text: >-
      This is tonight's dose. If it is spilled or taken, the dragon will begin to stir by tomorrow, whatever else happens. A
      captured rider knows only that the load goes underground, and that whatever drinks it snores.
    maps: [bridge]
    foes: [{like: Guard, name: Reeve's Rider}, {like: Bramble Wolf, name: Tax Hound}]
    tactics: The riders hold the crossing shoulder to shoulder, and loose the hounds on anyone who tries another way.
  - title: An arrest for heroism
    place: {name: The Pig and Whistle, about: "Wickford's alehouse, where Orrin is paid for his pigs in beer."}
    clue: There is a warrant out for Orrin, for a killing that he has not yet done, and he is drinking at $place.
    read: >-
      The door comes off its hinges. A bailiff reads from a scroll that one Orrin, swineherd, is wanted for the murder of a
      protected beast, tomorrow. Orrin asks whether he can finish his pie.
    text: >-
      The bailiffs have orders to lose him down a well. If the party sees them off, Orrin asks what he is supposed to have done,
      and goes very quiet when he is told. The warrant quotes a page number.
    maps: [tavern]
    foes: [{like: Guard, name: Bailiff}, {like: Bandit Gang, name: Hired Cudgels}, {like: Bandit, name: Thief-taker, late: true}]
    tactics: The cudgels pile onto the biggest Hero while the bailiffs push toward Orrin. The thief-taker waits for backs to turn.
twists:
  - title: What the dragon says
    place: {name: The Whispering Shaft, about: "An old air shaft on the moor, from which comes a warm wind, in and out."}
    clue: The snow never lies around $place, and children dare each other to listen at it.
    read: >-
      Warm air sighs out of the hole, and in again. Then a voice comes up with it, huge and slurred. It asks whether that is the
      swineherd, and whether he would mind very much coming another day.
    text: >-
      The dragon has seen the book too, and takes the syrup willingly. It is not afraid for itself. It has an egg, due in a month,
      and the history has no dragons after tomorrow. What it does not know is that $villain has already sold the egg.
    checks:
      - {name: Bargain with a drowsy dragon, skill: influence, pass: "It will play dead for any audience, if the egg is safe.", fail: "It promises nothing, but tells them the way down."}
    secret: The dragon agreed to be hidden, to live until its egg hatches. It burns Wickford only if the egg is harmed.
    hints:
      - The dragon's chains were ordered with the fastening on the inside.
      - A foreign menagerie has paid a fortune for something that must be kept warm and this way up.
    ending: >-
      A death can be staged, with Orrin's boot on a dragon that is trying not to laugh, and the ballad comes out the same. $agent
      will not be fooled, and must be persuaded or outfaced. A true slaying satisfies everyone except the party.
    thread: A dragon's egg from $timeline needs a home in some history that has room for it.
  - title: The wrong cousin
    place: {name: Orrin's Sty, about: "A turf hut and eleven pigs, all with names."}
    clue: A page torn from the reeve's book has been hidden at $place.
    read: >-
      The page shows a woodcut of the famous deed. The saint stands with his boot on the dragon. Behind him, very small, lies a
      figure with a broken spear in its hand, and you know the coat. It is hanging on the door beside you.
    text: >-
      Orrin never killed anything. $ally did it, and died of it, and let him have the credit. The cousin found the book first, and
      left it on the reeve's step in hope of living past tomorrow. Now the choice is between that and six hundred years.
    checks:
      - {name: Find the beast's weak spot in the woodcut, skill: observation, pass: "It can be done from twenty feet away, and survived.", fail: "The cousin says that it will have to be done the old way."}
    secret: $ally is the true slayer, is fated to die of it, and passed the book to the reeve so as to live.
    hints:
      - There is a boar spear in the swineherds' thatch, worn smooth by a smaller hand than Orrin's.
      - The reeve's book has a page torn out, and a muddy thumbprint that smells of pig.
    ending: >-
      The dragon wakes hungry, whoever wins. $ally will face it if the party stands close, and need not die of it. The record
      wants a body, though, so the Society will want one too, unless the cousin leaves through the rift and Orrin puts up a stone.
    thread: $ally is dead according to the history of $timeline, and the Society has noticed that the grave is empty.
finales:
  - title: Under the salt
    place: {name: The Old Salt Mine, about: "White galleries, shut for a century, and lately very warm."}
    clue: The tax money goes on oxen, chain and lamp oil, and all of it is delivered to $place.
    read: >-
      The walls glitter, and run with wet. From somewhere beyond them comes a snore that you feel in your teeth. Between you and
      it, someone in a fur collar closes a small book, and says that you are not in it.
    text: >-
      $villain offers a tenth of the tax for ever, and means it. The dragon lies in the next gallery and takes no part, but its
      snoring stops halfway through the fight. Let everyone notice.
    maps: [cave]
    foes: [{like: Guard, name: Reeve's Rider}, {like: Goblin Rabble, name: Mine Goblins}]
    tactics: The reeve stays behind the riders and spends goblins freely. Once the reeve falls, nobody else is being paid.
    goal: defeat-leader
  - title: The last collection
    place: {name: The Salt Chapel, about: "A miners' chapel over the mouth of the old mine, now stacked with the kingdom's taxes."}
    clue: The reeve has sent for every wagon in the valley, to be at $place before sunset.
    read: >-
      Coin is heaped in the aisles like grain, and it chimes softly each time the floor rises and falls. At the altar, someone in a
      fur collar is counting it into sacks, and does not look up. You are told that the office is closed.
    text: >-
      $villain has seen how things stand, and means to leave with the money and let the dragon below wake to whoever is nearest.
      The stair to the mine is behind the altar, and the key is on the reeve's belt.
    maps: [temple]
    foes: [{like: Guard, name: Bailiff}, {like: Hedge Witch, name: Reeve's Hexer}]
    tactics: The bailiffs close ranks before the reeve, and the hexer roots whoever comes round the side.
clues:
  - Every sighting of the dragon since spring has been sworn to by someone in the pay of $villain.
  - The reeve has lately won three wagers on things that had not happened yet.
  - Nobody who saw the slaying wrote it down. All six hundred years rest on one ballad.
handout:
  title: By order of the Reeve
  text: >-
    The dragon being **angrier than ever**, the tax is doubled. It is forbidden to look for the dragon, to look at the dragon, or
    to slay the dragon, *especially on Thursday*. Swineherds are to report to the office.
complications:
  - A balladeer attaches himself to the party, and loudly rhymes everything that they try to do in secret.
  - A prize sow has swallowed the thing that the party needs, and her owner loves her.
  - Pilgrims arrive from a century too late, to see the holy place, and want to know where the shop is.
treasure:
  - {name: A school history of a kingdom, about: "It rewrites itself as the past changes, and is always one day behind."}
  - {name: A shed dragon scale, about: "It is as big as a tray and always warm. Bread left on it overnight is baked by morning."}
  - {name: A flask of dragon's poppy, about: "One drop is a night's sleep for anyone who drinks it. There are six left."}
