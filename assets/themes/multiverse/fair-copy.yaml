titles: [Here Be Nothing, The Fair Copy, An Error in the Map Room]
timeline:
  names: [The Guild's Chart House, The Atlas Wing, The Halls of Survey]
  setting: The Guild's own map rooms, which stand in no world and have a door to most
  technology: 2
  magic: 2
  security: 2
briefing: >-
  You will not need your coats. The trouble is downstairs, in $timeline. Our maps have always changed to match the worlds, and
  last week a mountain range changed to match a map. Since then nine timelines have lost a coast, a language or a war, always
  something untidy. It is being done from inside this building, by one of us. The Preservation Society has served notice, and for
  once it has a case. Find who it is by morning, and trust nobody with ink on their fingers.
change: >-
  $villain, Keeper of the Atlas, has spent fifty years on a work that is out of date every morning. The Keeper has ground ink from
  the dust of a closed rift, and what is drawn with it is so. It began with one small correction. Tomorrow the Keeper will blot
  the last page, and every world will hold still.
society: >-
  $agent has a warrant to burn the Chart House. The altered maps will let go of their worlds, and so will all the others. Three
  hundred surveyors are out in the field, and those maps are their only way home.
bonus: The maps are mended and none is burned
ally:
  role: Apprentice colourist
  wants: To be trusted with something other than the sea
  faction: The Guild's drawing office
  notes: Comes from a town that was tidied away on Monday, and is the only one who remembers it. Is getting faint at the edges.
  icon: paint-brush
witness:
  role: Ink maker
  wants: To have the ninth bottle back
  faction: The Guild's drawing office
  notes: Has a hole through one hand where a drop fell, with a neat coastline.
  icon: ink-swirl
villain:
  role: Keeper of the Atlas
  wants: To finish
  faction: The Guild's drawing office
  notes: Taught every Hero to read a map, and remembers their marks. Retires tomorrow, and has been given a clock.
  icon: treasure-map
boss: {like: The First Curator, attack: Ruling pen, icon: treasure-map, abilities: [Fixative, Scraped clean, Pinned flat]}
openings:
  - title: A leak in the Atlas
    place: {name: The Long Gallery, about: "A mile of map cabinets, with ladders on rails."}
    read: >-
      A drawer near the ceiling is dripping. Then it shoots out like a cork, and an ocean comes after it. Somebody has
      straightened a coast, and the sea that was left over has to go somewhere. A fishing boat sails down the gallery, past a
      ladder, with an apprentice clinging to the top.
    text: >-
      The drawer can be forced shut, or the sea let out by the lift shaft. The apprentice is $ally, who was up there looking for a
      home town, and has found smooth paper. The boat's crew of three would like to know where their harbour has gone. The new
      coastline is ruled, in an ink so black that it looks like a crack.
    checks:
      - {name: Shut the drawer, skill: athletics, pass: "The gallery is saved, and the altered sheet is in the party's hands.", fail: "It shuts, after forty worlds have got damp. It will rain in them for a week."}
      - {name: Study the new line, skill: knowledge, complex: true, pass: "One success: the old coast is still there beneath it. Three: nobody has been taught that stroke for fifty years.", fail: "The Hero touches it, and has a perfectly straight fingerprint."}
  - title: The leaving party
    place: {name: The Common Room, about: "A shabby, comfortable room, with a cake in the shape of everything."}
    read: >-
      There is sherry, and a banner that says HAPPY RETIREMENT. A surveyor is telling a story about her home, and stops, and says
      that it is on the tip of her tongue. Then the colour goes out of her, and the shading. She is an outline, and the outline is
      coming undone from the feet.
    text: >-
      Her country has just been left off a map. She can be held by drawing her, however badly, and writing where she is from.
      $ally snatches up a napkin and shows how, having done the same in a mirror every hour since Monday. The whole drawing office
      was here, except for a few who had slipped out. The guest of honour has not yet arrived.
    checks:
      - {name: Draw her, skill: observation, pass: "She holds, and says that she had just reported her border as more complicated than was thought.", fail: "She holds, and will look like the drawing until the map is mended."}
      - {name: Ask who is missing, skill: influence, pass: "Three people, and only one of them has a key to every drawer.", fail: "Everyone suspects everyone, and the party is not asked to stay for cake."}
meetings:
  - title: Nine bottles
    place: {name: The Ink Cellar, about: "A vault of vats, where colours are kept that have no worlds yet."}
    clue: The ink maker has reported a breakage at $place, and there is no broken glass.
    read: >-
      Eight small bottles stand in a rack for nine. The light bends toward them. Their maker is trying to pick up a spoon, and it
      keeps dropping through the hole in one palm.
    text: >-
      $witness made the ink to a recipe in an old hand, for someone too senior to refuse. It stays wet for nine days, and until
      then can be lifted with ordinary bread. After that, or once it is blotted, it is for ever. The first correction was made
      eight days ago. The ink maker has been saving crusts.
    checks:
      - {name: Get the name, skill: influence, pass: "The ink maker whispers it, and adds that the Keeper has sent for the great blotter.", fail: "The ink maker only looks at the retirement card on the shelf."}
      - {name: Try the bread, skill: technology, steps: -1, pass: "The hole in the palm closes. The party has the knack, and a loaf.", fail: "It works, and takes a tattoo or a scar of the Hero's with it."}
  - title: Off the edge
    place: {name: The Margin, about: "The white border of a large map, into which a person can climb."}
    clue: The ink maker has not gone home, and there are small black footprints leading into $place.
    read: >-
      It is flat and white and goes on for ever, with the world off to one side like a wall. A sea serpent is asleep here, next to
      a fat-cheeked wind. Someone has made a tent from a scale of miles. Round it are heaped mountains, rivers and bewildered
      sheep, all rubbed out.
    text: >-
      $witness is hiding from the person who ordered the ink, and has found where the corrections go. Nothing is destroyed yet. It
      can all be put back by lifting the ink with bread, until the page is blotted. The missing towns are here too, with their
      people, who are running short of food and do not care for the view.
    checks:
      - {name: Organise the rubbed-out, skill: influence, pass: "They will be standing in the right places when their maps are mended.", fail: "They wander, and one village will come back in the wrong world."}
      - {name: Find the way out, skill: outdoors, pass: "The party comes out by the compass rose, in whichever room it likes.", fail: "The party comes out by the index, in alphabetical order, over an hour."}
parleys:
  - title: Served
    place: {name: The Front Desk, about: "The Guild's entrance hall, where no officer of the Society has ever before got past the mat."}
    clue: The Society is at $place, with a warrant, and has been given a visitor's badge.
    read: >-
      Twenty people with flame-throwers are sitting along the wall, with their hats on their knees. Their officer is signing the
      book. Behind the desk is the board with a brass tag for each surveyor in the field, and the porter has moved to stand in
      front of it.
    text: >-
      $agent is not gloating, which is worse. The Guild has always said that it only looks, and now it has the power that it
      denies the Society. The fire is at dawn. The agent will settle for the maps restored and the ink handed over, and would very
      much like the ink. The recall has been sounded, but most surveyors are days from a door.
    checks:
      - {name: Find a flaw in the warrant, skill: knowledge, pass: "It covers only altered maps. If none is altered at dawn, it is void, ink or no ink.", fail: "It is flawless, and the party must promise the ink."}
      - {name: Read out the tags, skill: influence, pass: "The agent knows one of the names, and will lend a squad to help.", fail: "The agent listens to all three hundred, and thanks them."}
  - title: The fire drill
    place: {name: The Stacks, about: "The oldest shelves, dry as biscuit, where someone is laying a fuse."}
    clue: There is a smell of paraffin in $place, and a visitor has strayed from the tour.
    read: >-
      The fuse runs neatly along the skirting, and stops at an open drawer. The person who was laying it is sitting on the floor
      with a map. It shows a small green country, and has a black ribbon across the corner.
    text: >-
      $agent was born there. The world is gone, and this is the only picture of it, and with that ink it could be drawn again. The
      agent has been sitting here for an hour, and asks the party to say something. The fire is still set for dawn, since nobody
      should be able to do what the agent now wants to do.
    checks:
      - {name: Say something, skill: influence, steps: 1, pass: "The agent rolls it up, and will burn only the ink, if the party brings it.", fail: "The agent goes back to the fuse, and takes the map along."}
      - {name: Reroute the fuse, skill: technology, pass: "It now leads to the boiler room, and will warm the building nicely.", fail: "The party shortens it by mistake, and dawn is a little earlier."}
fights:
  - title: Here be dragons
    place: {name: The Hall of Globes, about: "A round room of turning worlds, with a gallery of old sea charts."}
    clue: The ornaments have been scraped off the old charts, and have gone to ground in $place.
    read: >-
      Something with a curly tail slides between two globes. It is cross-hatched, and has no other side. Overhead, four fat faces
      fill their cheeks. They have been told that they are not accurate, and they are very upset.
    text: >-
      The monsters take anyone in Guild colours for the person with the scraper. Beaten, they lie flat and can be rolled up. They
      saw who did it, and can blow a likeness in the dust. They will fight for anyone who promises them a corner of a map.
    maps: [temple]
    foes:
      - {like: Loop Serpent, name: Engraved Serpent, icon: sea-serpent, abilities: [Flourish, Second impression]}
      - {like: Poltergeist, name: Corner Wind, attack: Puff, icon: wind-slap, abilities: [Gale]}
    tactics: The serpent turns edge on and reappears round somebody. The winds blow from opposite corners.
  - title: Neat work
    place: {name: The Drawing Office, about: "Rows of sloping desks, where the night shift has been redrawn."}
    clue: The night shift at $place has stopped making mistakes, or going home.
    read: >-
      They all look up together. Their faces have been simplified. Each has two dots and a line, and is labelled DRAUGHTSMAN in a
      lovely italic. One of them holds a ruler up to you, and shakes its head.
    text: >-
      They asked questions, and were corrected. A rub with bread or a hard knock brings back the person underneath, so nobody need
      be killed. They have been ruling the borders for a final page, on which all the worlds appear at once, and they know whose
      desk it went to.
    maps: [laboratory, mansion]
    foes:
      - {like: Society Surveyor, name: Fair Copy, attack: Ruled line, icon: pencil-ruler, abilities: [Drawing pin]}
      - {like: Society Intern, name: Stick Figures, attack: Pen nibs, icon: person, abilities: [Underline]}
    tactics: The copies pin the Heroes at equal distances, and the figures fill in between. They cannot move diagonally without wincing.
  - title: The improved city
    place: {name: Sheet Forty-One, about: "A city inside a corrected map, with every street straight and every house the same."}
    clue: A note has been pushed out from inside $place, saying that they cannot find their own front doors.
    read: >-
      You step over the neat line and are there. It used to be a place of alleys and smells. Now the river runs in a gutter, and
      the people stand at even intervals, for scale. Down the avenue comes something pink and blunt and as big as a cart, leaving
      nothing behind it.
    text: >-
      The eraser is finishing off, and the party counts as a smudge. When it is stopped, the citizens show what they have found,
      which is that the old streets come back wherever they drop crumbs. In the sky, backward, is the corrector's monogram.
    maps: [street]
    foes:
      - {like: Society Redactor, name: Proof Mark, attack: Deletion}
      - {like: Ogre, name: India Rubber, attack: Rub out, icon: stone-block, abilities: [Brush away]}
    tactics: The rubber goes straight down the street at the largest Hero. The marks shoot from the corners.
twists:
  - title: The first correction
    place: {name: The Keeper's Drawer, about: "A private cabinet, with one map in it, worn soft by handling."}
    clue: One sheet has been signed out for forty years, and is kept in $place.
    read: >-
      It is a student's map of a mountain pass, and it is beautiful. A bridge is marked where there was no bridge. Clipped to it
      is the report on a party of five, who trusted it in the dark. The bridge has been inked again, very lately, in black, and
      five small figures are halfway over.
    text: >-
      $villain drew that map. The first correction made it true, and the five are alive and walking home. Every other change was
      made to stop the worlds from pulling that one back out of shape. They will reach the Guild's door at dawn, just as the ink
      dries. One of them is someone whom $patron has never stopped missing.
    checks:
      - {name: Measure their pace, skill: outdoors, pass: "With a Hero to hurry them, they could be off the bridge before it is lifted.", fail: "They will be a few yards short, unless someone goes in with a rope."}
    secret: It all began with one old mistake of the Keeper's, which killed five surveyors. They are alive again while the ink holds.
    hints:
      - Five brass tags have appeared on the board of those in the field, of a pattern not used for forty years.
      - All the corrections lie in a ring, round one unimportant mountain.
    ending: >-
      The other maps can be cleaned at once, and the bridge must be last. Leaving it until the five are over means letting one
      stroke of that ink dry for ever. $agent is standing by with a watch and a flame, and knows what a precedent is.
    thread: Five surveyors have come home to $timeline forty years late, with a report that somebody wanted lost.
  - title: The plan of the building
    place: {name: The Foundation Room, about: "A cupboard under the lowest stair, with one frame on the wall."}
    clue: The recipe for the ink was copied from something in $place.
    read: >-
      It is a floor plan of the Guild, signed by the founders. Here is the gallery, and here is this cupboard. It is drawn in an
      ink so black that it looks like a crack. At the edges it has begun to flake, and when a flake falls, you hear a room go,
      somewhere upstairs.
    text: >-
      The Guild stands in no world because it was drawn. The founders used the same ink, and it is wearing out. $villain made more
      in order to save the building, and found that it will only take if it is fed with detail from somewhere else. Every coast
      that was straightened has kept a corridor standing. The Guild's council was told, and did not ask how.
    checks:
      - {name: Think of another source of detail, skill: knowledge, pass: "Memories would do, freely given, a small one from every member.", fail: "Nothing comes to mind but giving up most of the building."}
    secret: The Guild's halls were drawn with the same ink, and are fading. The Keeper has been robbing worlds to keep them up.
    hints:
      - Several rooms that the Heroes remember are not there any more, and nobody will discuss it.
      - Each time a world loses something, a crack in the Guild's plaster closes.
    ending: >-
      Giving the worlds back their coasts will cost the Guild half its halls, unless its members pay in memories. Ask each player
      for one. If $agent learns what the building is made of, the Society will know that it can be destroyed with a loaf of bread.
    thread: The plan in $timeline shows one room that nobody has ever found, and it has been kept in perfect repair.
finales:
  - title: The blotter
    place: {name: The Keeper's Study, about: "A high room under a skylight, with a desk as big as a threshing floor."}
    clue: The great blotter has been carried up to $place, by four porters.
    read: >-
      Every world there is lies on one sheet, in wet black lines, and it is the most beautiful thing you have ever seen. Nothing
      on it is moving. An old, familiar figure is lifting a blotter in both hands, and asks you to wipe your feet.
    text: >-
      $villain greets each Hero by name and asks for five more minutes. The Keeper truly believes that a world which cannot change
      cannot be hurt. The blotter is put down for the fight, since it needs a steady hand. Afterward there is an hour until dawn,
      nine maps to clean, and the kitchens are sending up all the bread they have.
    maps: [mansion]
    foes:
      - {like: Society Surveyor, name: Fair Copy, attack: Ruled line, icon: pencil-ruler, abilities: [Drawing pin]}
      - {like: Society Intern, name: Stick Figures, attack: Pen nibs, icon: person, abilities: [Underline]}
    tactics: The Keeper rules walls and pins between the party and the desk, and rubs out wounds. The copies stop when the pen is dropped.
    goal: defeat-leader
  - title: One to one
    place: {name: The Unfinished Sheet, about: "A country of pencil lines and white gaps, inside the Atlas's final page."}
    clue: The Keeper's chair is empty, and there is a very small figure with a pen walking across $place.
    read: >-
      The hills are only sketched. A ruin stands here with its measurements still on it, and the sky says SKY. Ahead, someone is
      inking the ground, stepping backward, and where the line has passed the grass stops waving.
    text: >-
      $villain means to close the last line from the inside, and stay. Anything that a Hero draws here is real for a round, so
      reward a quick sketch with +2. When the Keeper is beaten the line is still open by a hand's breadth, and all the other
      corrections can be pulled out through it like a thread.
    maps: [ruin]
    foes:
      - {like: Stray Echo, name: Rough Sketch, attack: Scribble, icon: pencil, abilities: [Traced]}
      - {like: Society Redactor, name: Proof Mark, attack: Deletion}
    tactics: The sketches copy whichever Hero is nearest. The Keeper keeps a distance, and fixes anyone who stands still.
clues:
  - Every altered map was last signed out to $villain, but then so was every map.
  - All nine changes are to things that were the subject of a correction slip, and the slips have been marked "dealt with".
  - The black ink is still wet, even on the oldest change, and is paler wherever somebody has dropped a crumb on it.
handout:
  title: A memorandum to all surveyors
  text: >-
    It has been noticed that reports continue to disagree with the Atlas. **This will shortly cease to be a problem.** Surveyors
    are asked to stay where they are, and to adopt *a natural pose*.
complications:
  - The corridor that the party needs has been redrawn at a smaller scale, and must be crawled.
  - The Guild's accounts office chooses this moment to go through the party's last expenses.
  - A Hero's home world is on the trolley of maps waiting for attention.
treasure:
  - {name: A heel of stale bread, about: "It lifts any one line of writing from anything, and whatever the line had done."}
  - {name: A pair of brass dividers, about: "Walked across a map, they carry their holder the same ten paces on the ground."}
  - {name: A small engraved sea serpent, about: "It lives in the corner of any map, and moves to wherever the danger is."}
