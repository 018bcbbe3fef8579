titles: [Mint Condition, The Borough in the Bottle, Small Wonders]
timeline:
  names: [Gilt City, Empire Harbour, Old Centropolis]
  setting: A city of capes and skyscrapers, with a perfectly round hole where one borough used to be
  technology: 2
  magic: 1
  security: 1
briefing: >-
  The borough of Little Hope has gone from $timeline, leaving a hole with very clean edges. Eleven future heroes were growing up
  there. We have a faint signal from it, and our instruments insist that it is nine inches across. The rift will put you inside at
  the local size, so mind the wildlife. The Preservation Society can enlarge it again, and does not much care where. Get out of
  whatever it is in, find what shrank it, and put it back in its hole.
change: >-
  $villain, a collector of heroes' relics, learned that the old neighbourhood was the birthplace of eleven legends, and wanted it
  before it got damaged. It stands in a bottle in a penthouse, with the shrinking ray on the desk beside it.
society: >-
  $agent will cancel the shrinking at midnight, wherever the bottle is. The eleven children are fated to survive. The rest of the
  borough will arrive at full size on the ninetieth floor, and then on the city below.
bonus: The borough is restored in its own hole, with everybody in it
ally:
  role: Postal carrier of Little Hope
  wants: To deliver the out-of-town letters
  faction: The people of Little Hope
  notes: Has found a way out past the cork, tamed a beetle, and mapped the desk as far as the lamp.
  icon: mailbox
witness:
  role: Model maker
  wants: To be full size, and to be paid
  faction: The collection
  notes: Built the display stand, asked why the figures were moving, and was added to it. Knows the penthouse from above.
  icon: paint-brush
villain:
  role: Collector
  wants: One thing that stays as it was
  faction: The collection
  notes: Has never taken anything out of its box. Shrinks down in cotton gloves to walk among the exhibits, wearing the ray's control.
  icon: magnifying-glass
boss: {like: The First Curator, attack: Reducing ray, icon: magnifying-glass, abilities: [Blister pack, Restoration, Bell jar]}
openings:
  - title: Snow in July
    place: {name: Hope Street, about: "A street of brownstones that ends in a curved glass wall."}
    read: >-
      Children are playing in a hydrant under a strangely shiny sky. Then an eye rises over the rooftops, as big as a stadium. The
      street tilts, every car begins to roll, and white flakes the size of doors come whirling down.
    text: >-
      The owner has picked up the bottle, and has added snow. A pram and an ice-cream van are heading for the glass. $ally rides up
      on a beetle to help, and afterward offers to take the party out by the gap beside the cork. Everyone is about as tall as a
      grain of rice is long. Keep to that scale all night.
    checks:
      - {name: Stop the van, skill: vehicle, pass: "It fetches up against the pram, gently, and eleven children decide what they want to be.", fail: "It cracks the glass, and the air begins to whistle out."}
  - title: Feeding time
    place: {name: The Ball Park, about: "The borough's stadium, directly beneath the cork."}
    read: >-
      With a noise like the end of the world, the top comes off the sky. A pair of tweezers descends, and sets one cornflake on the
      pitch. People come out with saws. Then the tweezers open again, hover, and close on a girl with a skipping rope.
    text: >-
      The owner wants her for a separate box. She can be pulled free, or the tweezers jammed. $ally has been waiting for the cork to
      lift, with a rope of floss and a saddled beetle, and takes the party up. Outside is a room the size of a county. The party will
      be this small until the ray is theirs.
    checks:
      - {name: Prise the tweezers open, skill: athletics, pass: "She drops into a Hero's arms, unhurt and taking notes.", fail: "She is lifted away, and will be in a blister pack at the end."}
      - {name: Look at the giant, skill: observation, pass: "It wears cotton gloves, and a dial on its wrist with a little person and a big one.", fail: "It is too big to see, like a county."}
meetings:
  - title: The other end of the line
    place: {name: The Model Railway, about: "A painted countryside on a table, with one real inhabitant."}
    clue: The toy train that passes the bottle has a message chalked on it, asking for help at $place.
    read: >-
      The sheep are plastic and the hills are hollow. Smoke is rising from the stationmaster's house, where someone is frying a
      crumb. They look at your faces closely, and say that whoever painted you was very good.
    text: >-
      $witness built all this, and can run the train to any part of the penthouse. The ray is worked from a dial on the owner's
      wrist, which shrinks with its wearer, so it can be taken only when the owner comes down to visit. The toy airship on the
      ceiling would carry the bottle back to its hole.
    checks:
      - {name: Get the airship working, skill: technology, pass: "It is wound, and waiting over the bottle with a sling.", fail: "It will fly, but somebody will have to pedal."}
  - title: Still in the box
    place: {name: The Action Figure Shelf, about: "A cliff of blister packs, some of which have breath on the inside."}
    clue: One of the figures on $place keeps changing its pose.
    read: >-
      Heroes and villains hang in rows, each in a plastic bubble with accessories. The last card says MODEL MAKER, WITH GLUE. Its
      occupant is holding up a sign, which reads, "Not a toy."
    text: >-
      The rest are asleep, but $witness has a pinhole. Cut out, the model maker explains that the owner shrinks down every night to
      play, wearing the dial that works the ray. There is a toy airship that could lift the bottle home, and the model maker has its key.
    checks:
      - {name: Open the packaging, skill: athletics, steps: 1, pass: "It yields, and there is time to free a groggy minor hero as well.", fail: "It takes an hour, as it does at any size."}
parleys:
  - title: A word from above
    place: {name: The Window Ledge, about: "A stone plain, ninety floors up, with a window cleaner's cradle beside it."}
    clue: A window cleaner has been outside $place all day, with a stethoscope.
    read: >-
      A face fills the sky, and a magnifying glass swings in front of it. A voice like a slow avalanche apologises, and drops to a
      whisper that only knocks you over. It has a box with an aerial, and a clock.
    text: >-
      $agent is full size, and finds it hard to think of specks as people. The box cancels the ray at midnight. The agent may not
      touch the bottle, as the Society forbids theft, but will hold off for as long as it is seen to be moving toward the hole.
    checks:
      - {name: Make a speck's case, skill: influence, pass: "The agent will also leave the window open.", fail: "The agent mishears, and says that it is quite all right."}
      - {name: Climb into the box, skill: technology, pass: "From inside it is easy to put the clock back half an hour.", fail: "The Hero is chased out by a spark."}
  - title: Eleven crash helmets
    place: {name: Public School 9, about: "The borough's school, where a supply teacher has arrived from nowhere."}
    clue: A new teacher at $place has given eleven of the children padded suits, and nothing to the others.
    read: >-
      Eleven children sit at the front, wrapped like parcels. Nineteen sit behind in their ordinary clothes. The teacher is drilling
      the front row in how to curl up, and a boy at the back has had his hand raised for some time.
    text: >-
      $agent came in by rift, and leaves at five to midnight. The eleven all lose their families sooner or later, the agent says, as
      heroes do, and this merely gets it over with. The children have already agreed among themselves to give the suits to the babies.
    checks:
      - {name: Argue that heroes are made by their neighbours, skill: knowledge, pass: "Their memoirs all say so. The agent will wait until one o'clock.", fail: "The agent has only read the battles."}
fights:
  - title: The carpet
    place: {name: The Shag Pile, about: "A forest of orange trunks, between the desk and everywhere else."}
    clue: A spare lens from the ray was dropped in $place, and glints there at sunset.
    read: >-
      Woolly trees close over your heads. You pass a lost coin, as wide as a plaza. Ahead something is grazing on a flake of skin,
      and it has eight legs and no face, and it has brought the family.
    text: >-
      The lens will make one thing full size for a count of ten, once, when a light is shone through it. Beside it is the camp of
      an earlier escape party, with a diary. They saw the owner, their own size, walking into the bottle at night with flowers.
    maps: [forest-clearing]
    foes: [{like: Duct Stalker, name: Carpet Beetle Grub, attack: Jaws}, {like: Hull Mite, name: Dust Mites}]
    tactics: The mites swarm anything that stands still, and the grubs drag off whoever is smallest. All flee from bright light.
  - title: Batteries included
    place: {name: The Fortress Playset, about: "A plastic castle, with a working trapdoor and a sticker for a fire."}
    clue: The owner keeps the collection's catalogue in $place, guarded by toys.
    read: >-
      The walls are grey plastic, with a seam. Along the top stand soldiers with their feet joined together. One of them turns its
      whole body to face you, and a string slides into its back as it says, "Evil never wins! Collect all twelve!"
    text: >-
      The catalogue is in the name of $villain, and has a page of wants. Next on it are the harbour, the moon, and "Guild
      adventurers, set, any condition". The playset's spring catapult can throw the party to any shelf in the room.
    maps: [dungeon, ruin]
    foes: [{like: Mob Enforcer, name: Action Figure, attack: Karate-chop action, icon: 3d-meeple}, {like: Matching Henchman, name: Plastic Soldiers, attack: Spring missile}]
    tactics: The figures bend only at the shoulder and hip, and cannot look up. The soldiers fire in volleys and fall over.
  - title: The gentleman in the matchbox
    place: {name: The Desk Drawer, about: "A dark warehouse of paper clips, where the duplicates are kept."}
    clue: Shrunken crooks have been raiding the borough from $place.
    read: >-
      Someone has built a bar out of a matchbox, and is serving a drop of whisky with a shovel. The customers wear the costumes of
      villains who vanished years ago. A woman swinging a ball bearing says that this is their drawer.
    text: >-
      They are swaps, and bitter about it. Beaten, they will help in exchange for being enlarged, even in prison. They know that
      the owner will do anything sooner than let an exhibit be scratched, and that the dial is worn on the left wrist.
    maps: [warehouse]
    foes: [{like: Wrecking Belle, attack: Ball bearing}, {like: Bank Robber, name: Duplicate Crook, attack: Staple launcher}]
    tactics: The big one clears a space while the crooks shoot from behind the stationery. They surrender if anyone mentions the cat.
twists:
  - title: Number 14, second floor
    place: {name: The Flat with the Light On, about: "An ordinary home in the borough, on which no snow ever falls."}
    clue: The giant's eye always looks at the same window first, the one at $place.
    read: >-
      An old woman is laying the table for two. She says that her youngest comes every night, and has done so well, and always wears
      gloves now. On the dresser is a hospital letter, a year old, which gives her a month.
    text: >-
      She is the mother of $villain. Nothing ages in the bottle, and the eleven legends were an excuse. She worked it out some time
      ago and has been pretending not to, because the visits are so nice. She would like the children downstairs to grow up, and
      asks the party to take a message.
    checks:
      - {name: Help her find the words, skill: influence, pass: "Read aloud in the last fight, they stop the collector for a moment.", fail: "She sends a sandwich, and says that it will be understood."}
    secret: $villain bottled the borough because nothing ages inside, and the collector's dying mother lives there.
    hints:
      - Nobody in the borough has needed a haircut since it was taken, and a baby is eleven months overdue.
      - The collector owns relics of ten of the future heroes' families, and seems not to know the eleventh's name.
    ending: >-
      Restored, the borough gets its future and one old woman gets her month. The dial could leave a single flat in the bottle. She
      has said what she wants, and $villain begs the party not to listen. $agent is indifferent, and looks at the clock.
    thread: A bottle from $timeline in which nothing ages is now empty, and several dying tyrants have heard of it.
  - title: What happens to Little Hope
    place: {name: The Long Boxes, about: "A canyon of comics from the future, each in its own bag."}
    clue: The owner has one comic that is never taken out, at the far end of $place.
    read: >-
      It takes all of you to turn the page. The picture is the size of a field, and you have to climb a pencil to see it. It is Hope
      Street, in flames, under the foot of a robot. The caption says, "The day that made them heroes!" The date is tomorrow.
    text: >-
      The eleven become heroes because the borough is destroyed. $villain read it, and took the place out of harm's way, though
      chiefly to keep it mint. The robot is on its way to the hole now, and the Society's midnight deadline is to get the borough
      there in time to be stepped on. The ray would work on a robot.
    checks:
      - {name: Study the later pages, skill: observation, pass: "The children are inspired by strangers who stand up to it. The deaths are not what does it.", fail: "The pages are stuck together, and the party will have to guess."}
    secret: On record the borough is destroyed tomorrow, by a giant robot. Being stolen is all that has saved it.
    hints:
      - None of the eleven heroes, in any later interview, mentions going home.
      - Something very large has been walking along the sea bed toward the city since Tuesday.
    ending: >-
      The borough is home by dawn, as the robot wades ashore. The party holds a shrinking ray, and eleven children are watching.
      $agent demands that they stand aside. If they do not, the robot makes a nice paperweight.
    thread: Whoever sent a giant robot against $timeline would like it back, and at its proper size.
finales:
  - title: The evening inspection
    place: {name: The Roofs of Little Hope, about: "Tar and water tanks, under a sky with a maker's mark in it."}
    clue: Every night the owner shrinks down, and lands on $place to look things over.
    read: >-
      The giant reaches for its wrist, and is gone. A speck drifts down from the cork on a thread, and becomes a smallish person in
      cotton gloves, with a box of toys. They look at you with horror, and say that you have been handled.
    text: >-
      $villain offers the party a shelf of their own, out of the sun. The collector winces at every broken chimney, and can be drawn
      out of position by a threat to one. With the dial, a Hero at full size can carry the bottle home in a taxi.
    maps: [rooftops]
    foes: [{like: Mob Enforcer, name: Action Figure, attack: Karate-chop action, icon: 3d-meeple}, {like: Wasp Drone, name: Clockwork Gnat}]
    tactics: The collector tries to package the Heroes one at a time, undamaged, while the toys keep the rest away.
    goal: defeat-leader
  - title: Sealed for ever
    place: {name: The Grading Bench, about: "A white table of lamps and clamps, where things are set in plastic."}
    clue: A block of clear resin, just bigger than the bottle, is being mixed at $place.
    read: >-
      Tools lie about like fallen pylons. A vat hangs overhead, beginning to tip, and under it stands the bottle with every window
      lit. Someone your own size is going round the base with a tiny brush, removing the last fingerprints.
    text: >-
      $villain has heard that the exhibit is at risk, and is having it sealed for good. The dial stops the vat as well as working
      the ray. The people of the borough are lined up along the glass, and can be heard, very faintly, cheering.
    maps: [laboratory]
    foes: [{like: Custodian Unit, name: Dusting Robot}, {like: Matching Henchman, name: Plastic Soldiers, attack: Spring missile}]
    tactics: The robots polish the floor to a glaze, and the collector stays beside the bottle, where nobody dares to miss.
    goal: defeat-leader
clues:
  - A shrinking ray was sold at a police auction last year, to $villain, who asked whether it had its original box.
  - The label on the outside of the sky can be read backward. It says "Little Hope, complete, unplayed with."
  - The giant is never seen between eleven and midnight, and that is when a stranger in gloves walks about the borough.
handout:
  title: The Little Hope Bugle
  text: >-
    **STILL IN BOTTLE.** Day 340. The council reminds residents not to wave at the Eye. Tuesday's cornflake will be shared out by
    street. *Weather: lamp, followed by cloth. Lost: the rest of the world. Any information to the post office.*
complications:
  - The cat has come in.
  - It is the cleaner's day, and a roaring is heard from the far side of the carpet.
  - A drop of spilt coffee lies across the way, forty feet deep, with a skin that will almost bear weight.
treasure:
  - {name: A spare lens from a shrinking ray, about: "Looked through backward, it makes one object pocket-sized until it is next sneezed on."}
  - {name: A saddled beetle, about: "It comes out the size of a pony, is good with children, and can walk up walls."}
  - {name: An archival bag, about: "Nothing in it ages, spoils or goes off, including fuses."}
