titles: [End of Track, The Line That Would Not Stop, A Golden Spike Too Many]
timeline:
  names: [Meridian Gap, The Great Divide Territory, Summit County]
  setting: A continent being stitched together by two railways, one from each coast
  technology: 0
  magic: 1
  security: 0
briefing: >-
  Last May two railways should have met in $timeline, with a golden spike and a holiday, and ten thousand labourers should have
  gone home and founded half the towns in the west. The two lines passed each other a hundred yards apart, and kept going. One has
  now laid more track than there is continent to put it on, and its far end is coming out in other worlds. The Preservation
  Society has a timetable for stopping it. Get to the end of the line and make those rails meet.
change: >-
  $villain, the chief of construction, is paid by the mile, and so is owed nothing once the work is done. The chief drove a spike
  of rift iron to gain a few miles that were not there, and then another. No labourer is paid until completion, and none can walk
  home from where they now are.
society: >-
  $agent will send forty wagons of blasting oil up the line, and blow it off the world at the place where it leaves the map.
  Everything past that point will be cut adrift, including the camp and its ten thousand.
bonus: The crews come home with their wages
ally:
  role: Gang boss of the tracklayers
  wants: Nineteen months' pay for every name in a small red book
  faction: The tracklayers
  notes: Speaks four languages, all bluntly. Keeps the bones of the dead in labelled tins, having promised to send them home.
  icon: 3d-hammer
witness:
  role: Surveyor of the line
  wants: To close one traverse and have it come out right
  faction: The railway company
  notes: Has measured seven hundred miles across a territory three hundred wide, and has begun to drink the spirit from the level.
  icon: sextant
villain:
  role: Chief of construction
  wants: That there should always be another mile
  faction: The railway company
  notes: Has replaced each part lost to blasting with a piece of locomotive. Has no home, and has never been on a train as a passenger.
  icon: steam-locomotive
boss: {like: Colonel Ironside, attack: Piston arm, icon: steam-locomotive, abilities: [Spike driver, Blow off steam]}
openings:
  - title: The handcar
    place: {name: Promise Summit, about: "A bare pass with a bandstand, where two tracks go by each other without touching."}
    read: >-
      The bunting has been up for so long that it is white. A band sits waiting, with beards. Down the eastern track, out of a
      patch of air that is the wrong colour, comes a handcar at sixty miles an hour, with one passenger and no brake. Something
      with too many wings is letting go of it.
    text: >-
      The rider is $ally, the first to get back from the end of track, and there is a buffer stop in two hundred yards. The gang
      boss has come to ask the government when the railway will be finished, and finds only the band. The golden spike is here, in
      a cigar box. The charter says that the work ends and wages fall due wherever it joins the two lines.
    checks:
      - {name: Throw the points, skill: technology, pass: "The car runs up a siding and stops, fit to use again.", fail: "It ends in the bandstand. The rider is bruised, and the party must find other wheels."}
      - {name: Borrow the golden spike, skill: influence, pass: "The last official hands it over and goes home, weeping with relief.", fail: "He wants a receipt and a deposit, and comes along to watch it."}
  - title: Mile nine hundred
    place: {name: Hell on Wheels, about: "A town of tents on flatcars, which moves up every night. Today it has two suns."}
    read: >-
      Hammers are ringing, three strokes to a spike. The sand is violet. Nobody looks at it, or at the second sun, for the foremen
      say that this is still the territory. Ahead, the gang has laid forty feet of track straight out over the edge of a cliff,
      and the rail wagon is rolling on to it with a dozen men aboard.
    text: >-
      The track holds for as long as nobody doubts it, and one man has just looked down. $ally is bawling for a rope. Afterward
      the gang boss explains that there has been no pay since the spring before last. By the charter it falls due when the golden
      spike joins the two lines, and the gang boss has stolen the spike, and lacks only the other line.
    checks:
      - {name: Haul the wagon back, skill: athletics, pass: "All twelve are saved, and the gangs will down tools when the party asks.", fail: "The men jump clear. The wagon falls upward, and is stopped out of everyone's wages."}
      - {name: Look at the spikes, skill: observation, complex: true, pass: "One success: every hundredth is black, and cold. Three: the country changes at each of those.", fail: "The Hero touches one, and is briefly six miles away."}
meetings:
  - title: The traverse
    place: {name: The Map Car, about: "A carriage with a chart that runs out of the door, along the roof and in at the window."}
    clue: The surveyor has been locked in $place for saying where the railway is.
    read: >-
      The prisoner is lying on the floor, holding the two ends of the map together overhead. You are asked whether you have ever
      peeled an orange. There is a plumb line hanging from the lamp, and it points at the wall.
    text: >-
      $witness has found that the line is curving, through one world after another, and will pass tomorrow within a few yards of
      the rival track at home. One length of rail would join them. The chief knows, and has ordered a black spike driven there to
      swerve away. The golden spike would pin the whole line back on the map, with everybody on it.
    checks:
      - {name: Check the figures, skill: technology, pass: "The party has the place and the minute.", fail: "The party has the place, and must be there early and wait."}
      - {name: Get the surveyor out, skill: sneak, pass: "Nobody knows until morning.", fail: "The lock is noisy, and the railway police have a description."}
  - title: Flags
    place: {name: Survey Camp Forty, about: "One tent, far ahead of the rails, in a forest of something that is not trees."}
    clue: A row of little red flags runs on ahead of the track, to $place.
    read: >-
      The flags go up a hill, along the underside of an arch, and down again. At the last of them someone is sitting on an
      instrument case, sniffing the wind. It smells of sagebrush. The surveyor says that it has been doing that since Thursday.
    text: >-
      $witness has been setting the flags a little to the left for six months, to bend the line home without the chief's noticing.
      Tomorrow it will graze the rival track. If the golden spike is driven there, everything comes back to the map. The chief has
      begun checking the angles, and the last mile of flags needs planting tonight.
    checks:
      - {name: Plant the last mile, skill: outdoors, pass: "The line will come in dead true.", fail: "It will come in a rail's length short, and one must be carried."}
      - {name: Cook the field book, skill: knowledge, pass: "The chief suspects nothing until the last moment.", fail: "The chief sees through it, and will be ready."}
parleys:
  - title: Forty wagons
    place: {name: Nitro Siding, about: "A spur in a cutting, where a train stands packed in ice and straw."}
    clue: A train has been made up at $place that nobody will drive, and its owner wears felt slippers.
    read: >-
      You are asked to leave your boots at the points. The wagons are sweating. Someone is walking beside them with a thermometer,
      as if they were sick cattle, and speaks without moving the jaw more than is needed.
    text: >-
      $agent lists the worlds that the line has punctured. One is losing its sea down the cutting. The train goes at noon
      tomorrow, with a brick on the throttle. The record needs the towns that those labourers found, so the agent would honestly
      prefer them back, and has been refused the time. A delay that looked like an accident would not be reported.
    checks:
      - {name: Arrange an accident, skill: vehicle, pass: "The engine will not make steam until dusk, and the agent admires the work.", fail: "It gains an hour, and a wagon gives a small, thoughtful creak."}
      - {name: Ask about the holes, skill: knowledge, pass: "Drawing the black spikes would close them, and the golden one will draw them all.", fail: "The agent hands over a bill for the damage, addressed to the Guild."}
  - title: Tickets, please
    place: {name: The Directors' Car, about: "A private carriage of plush and mirrors, in which no director has ever ridden."}
    clue: A government inspector has come up the line in $place, and is issuing twelve passes home.
    read: >-
      A queue of labourers stands in the rain, caps in hand. Inside, the inspector looks each one up in a book, and nearly always
      says no, thank you, next. Eleven passes have gone. A boy has brought his father's name, in case it counts.
    text: >-
      $agent is picking out the twelve whom the record cannot spare, and will write off the rest with the blasting oil. The
      twelfth is $ally, who has torn up the pass. The agent needs that one badly, and will bargain for it. Any scheme that gets
      the gang boss home by tomorrow will be given its chance.
    checks:
      - {name: Make it all or none, skill: influence, pass: "The eleven hand their passes back. The agent must hold the oil train until dusk.", fail: "Seven do. The agent holds it for an hour."}
      - {name: Read the book, skill: sneak, pass: "It lists the towns that these people found. Read out, it would put heart in the whole camp.", fail: "The Hero learns only that the boy is not in it."}
fights:
  - title: Strike breakers
    place: {name: The Pay Car, about: "An iron carriage and the sheds around it, with a window that has never opened."}
    clue: The gangs are sending a deputation to $place, and the company has sent for its police.
    read: >-
      Six old men are standing at the window with a petition. The shutter goes up for the first time in nineteen months, and there
      is a shotgun behind it. Men in long coats step out from between the sheds.
    text: >-
      The police will make an example of the six. The safe is full, for the government has paid for every mile, and the chief has
      not stolen a cent. It has all been set aside for more rails. The money is enough to pay everyone twice.
    maps: [warehouse, street]
    foes:
      - {like: Deputy, name: Railway Policeman}
      - {like: Saloon Bruiser, name: Walking Boss, attack: Pick handle}
    tactics: The police disarm and the bosses club. They hold on until it is clear that the camp is coming to watch.
  - title: The neighbours object
    place: {name: The Trestle over Nothing, about: "A timber bridge, whose legs go down until they are too small to see."}
    clue: The things that live beside the line have been pulling up rails at $place, and the water train is due.
    read: >-
      There are stars under the bridge. Along the rails, shapes like folded umbrellas are drawing out the spikes, one at a time,
      and laying them in a neat row. Something long has wound itself through the timbers. Far behind you, a whistle blows.
    text: >-
      The railway has been driven through their nesting ground, and they take the party for the company. If they are driven off,
      the rails can be spiked in time. They want only the black spikes, which hurt them. One left behind is enough to show how the
      chief finds new miles, and that gold makes the iron let go.
    maps: [bridge]
    foes:
      - {like: Paradox Moth, name: Spike Puller, attack: Pinch, abilities: [Prise loose]}
      - {like: Loop Serpent, name: Trestle Worm}
    tactics: The pullers snatch anything made of iron. The worm takes one Hero and tries to carry them under the deck.
  - title: The other company
    place: {name: Parallel Cut, about: "A gorge where the rival railway's graders are at work, still hoping."}
    clue: The rival line's crews are blasting at $place, and have sworn to bury the next person they see from this one.
    read: >-
      A rock the size of a piano lands beside you. On the far ledge, red-eyed men are lighting another fuse. One bawls that they
      have chased your blasted railway for a year, and that it can stand still and be met like a decent railway.
    text: >-
      They have not been paid either. The chief has been sending them insults in the tracklayers' name, to keep them from trying
      too hard to join up. Once beaten and told so, they will have their own railhead ready at any spot that the party names.
    maps: [canyon]
    foes:
      - {like: Powder Monkey, name: Rival Blaster}
      - {like: Bandit Gang, name: Rival Graders, attack: Shovels, icon: mining}
    tactics: The blasters throw from the heights, and the graders charge through the smoke. They call a truce if anyone mentions wages.
twists:
  - title: The tins
    place: {name: The Bone Car, about: "A boxcar with shelves, and seven hundred tea tins on them."}
    clue: There is singing at night from $place, and the night shift lays more track than it has men.
    read: >-
      Each tin has a name and a village. All the lids are off. Through the slats you can see the night gang going up to work, with
      their hammers on their shoulders, and the lanterns shining through them.
    text: >-
      Out here, off the map, the dead get up again. They can work, eat and sit with their brothers, and will stop when the line is
      home. $ally has known for a year, and has a spouse on the night shift, and has twice let a chance to finish go by. $villain
      has been told by the dead themselves to keep going.
    checks:
      - {name: Talk to the night gang, skill: influence, pass: "They have stayed for the sake of the living, and are very tired. They will lay the last rail themselves.", fail: "They are divided, and will stand aside."}
    secret: The line's dead walk again while it stays off the map. Many in the camp, the gang boss among them, cannot bear to finish.
    hints:
      - The cooks serve seven hundred more suppers than there are names on the roll.
      - The gang boss sets out two cups every evening, and sends everyone away.
    ending: >-
      The hammer is handed to $ally, who may not be able to swing it. The party can do it instead, or uncouple one car and leave
      it out there with whoever chooses to stay. $agent will not count a single car.
    thread: A short train from $timeline is still running between the worlds, laying its track in front and taking it up behind.
  - title: What is behind
    place: {name: The Caboose, about: "The last car of the last train, with its rear window painted over."}
    clue: The chief walks back to $place every night, and looks out with a telescope.
    read: >-
      Someone has scratched a hole in the paint. The rails run back across the plain, very straight, and a long way off they go
      under something. You had taken it for nightfall. As you watch, it comes one sleeper nearer.
    text: >-
      The first black spike was greed. It woke something, which has been crawling up the line ever since at nine miles a day,
      eating whatever it overtakes. The gangs lay ten. $villain has told nobody, for fear of a panic, and will not join the rails
      because it would follow them home. It flinches from gold, so a fast car with a coin on its lamp can still get under it.
    checks:
      - {name: Study the thing, skill: knowledge, pass: "It follows the black iron. One engine, loaded with all the spikes and sent off down a spur, would draw it away.", fail: "It is faster than it was. Whatever is done must be done tomorrow."}
    secret: Something hungry is following the track behind them. The chief keeps building to stay ahead, and dares not lead it home.
    hints:
      - The chief has had every watch and wedding ring in camp collected, and nailed to the rearmost sleepers.
      - Nobody who was sent back for stores on foot has ever returned.
    ending: >-
      Before the golden spike goes in, somebody has to drive the black iron away down a spur, for ever. The chief, beaten, asks
      for the job. $agent would rather use the oil train, which is surer, and would take the rear of the camp with it.
    thread: An engine from $timeline is still running, a mile ahead of something, and will need coal.
finales:
  - title: The last rail
    place: {name: The Graze, about: "A place where two deserts overlap, and another railway shows through like a watermark."}
    clue: Tomorrow the line passes within a few yards of home, at $place.
    read: >-
      You can smell sagebrush. There is the other track, faint as breath, with men on it waving their hats. One rail would do it.
      In the gap stands something in a frock coat, with a firebox for a chest, holding a black spike and a twenty-pound maul.
    text: >-
      $villain says that a finished railway is only a thing that people complain about. Ten thousand labourers stand and watch,
      with a rail on their shoulders, and will bring it up when the chief is down. It takes three strokes to drive the golden
      spike, and anyone may give them.
    maps: [canyon]
    foes:
      - {like: Deputy, name: Railway Policeman}
      - {like: Hired Posse, name: Company Guards}
    tactics: The chief walks straight at the party, driving spikes at them. The guards throw down their rifles when the steam stops.
    goal: defeat-leader
  - title: The roundhouse
    place: {name: The Rolling Shops, about: "A foundry on wheels, where the black spikes are forged."}
    clue: The black spikes come from $place, and the chief is making one as long as a man.
    read: >-
      The forge burns with no colour at all. On the anvil lies a spike big enough to pin a county, and it is hard to say how far
      away it is. The smith turns, with a hiss of valves, and tells you that this one will be good for a million miles.
    text: >-
      $villain means to swerve so far that there will be no coming back. The shops are rolling toward the meeting place as the
      fight goes on. With the chief beaten, the brake is at the far end, and the gangs are running alongside with the last rail.
    maps: [warehouse]
    foes:
      - {like: Saloon Bruiser, name: Striker, attack: Sledgehammer}
      - {like: Powder Monkey, name: Blaster}
    tactics: The chief holds the middle of the floor and scalds whoever closes. The blaster does not care what happens to the shop.
clues:
  - $villain has a contract that ends on the day the rails meet, and has never been heard to speak of the day after.
  - The black spikes will not lie in the same box as a gold coin.
  - The charter does not say where the two lines must meet, only that the golden spike must join them.
handout:
  title: Notice to all hands
  text: >-
    Wages will be paid **on completion**. Completion is expected shortly. The second sun is a mirage, and the men are not to feed
    anything that speaks. *You are still in the territory.* By order.
complications:
  - The next mile of track runs through somebody's dining room, in another world, and they are at dinner.
  - A herd of something like buffalo, but transparent, takes three hours to cross the line.
  - The camp's cooks go on strike, which is the one thing that everybody fears.
treasure:
  - {name: A black spike, about: "Driven into any road, it makes the journey one mile longer or shorter. It can be pulled and used three times."}
  - {name: A lifetime railway pass, about: "It is honoured on any train in any world, with some puzzlement."}
  - {name: A brakeman's lantern, about: "Any vehicle that is shown its red side slows to a walk."}
