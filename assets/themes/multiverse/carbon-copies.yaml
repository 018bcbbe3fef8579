titles: [The Best of All Possible Weddings, Take Two Hundred, Copies of Copies]
timeline:
  names: [Bellwether, Little Ditto, Saint Swithin's Vale]
  setting: A country town on a wedding day, of which there are now two hundred, each fainter than the last
  technology: -1
  magic: 1
  security: -1
briefing: >-
  There should be one $timeline. This morning there were two hundred and twelve, stacked like plates, and it is the same Saturday
  in all of them. Each has a royal wedding that ends a long war, and each is abandoned at the first hitch, when another copy
  appears. They are full of living people, and they are getting blurred. The pile will topple by tonight. The Preservation Society
  is going to thin it out. Find who is making them, and get that couple to the end of the day.
change: >-
  $villain, who is arranging the wedding, was told that the peace depends on its being perfect, and has got hold of a Society
  duplicating press. At each spilt drink the planner copies the world as it was at dawn, steps across, and starts again.
society: >-
  $agent will keep the top copy and pulp the rest at midnight. Each of the other two hundred and eleven has a whole world's people
  in it, wondering what became of the wedding planner.
bonus: The copies are bound back into one, and none is pulped
ally:
  role: Page of honour, from the ninth copy
  wants: To be forgiven for dropping the ring
  faction: The spoiled copies
  notes: Saw the planner sigh and walk into a wall, and followed. Can find the thin places, and is slightly purple, like a carbon.
  icon: diamond-ring
witness:
  role: Pastry cook
  wants: To stop being so tired
  faction: The wedding staff
  notes: Has somehow kept the memory of making the same cake two hundred times, and can now do it in the dark.
  icon: cake-slice
villain:
  role: Master of ceremonies
  wants: One day on which nothing at all goes wrong
  faction: The wedding staff
  notes: Has been awake for two hundred Saturdays, and knows what everybody is about to do. The war began at a badly seated dinner.
  icon: stopwatch
boss: {like: Deputy Director Vane, attack: Ceremonial staff, icon: stopwatch, abilities: [Ahead of schedule, Places please, Fresh copy]}
openings:
  - title: Somebody sneezes
    place: {name: The Cathedral Steps, about: "A red carpet between two armies in their best uniforms."}
    read: >-
      Bells ring, doves rise, and a bride steps from her coach. A guardsman sneezes. Somewhere behind you a voice says, "No." There
      is a thump like a giant rubber stamp, and the whole sky peels off and slides upward, leaving a paler one. The coach horses bolt.
    text: >-
      This copy has just been abandoned, and the jolt has both armies reaching for their swords. Once the coach is stopped, $ally
      tugs at a Hero's sleeve, having seen it all many times. The page shows them how to climb from copy to copy, through the backs
      of wardrobes and other places that nobody bothered to get right.
    checks:
      - {name: Stop the coach, skill: vehicle, pass: "The bride is laughing, and the armies relax.", fail: "It ends in the duck pond, and each side blames the other."}
      - {name: See who spoke, skill: observation, pass: "Someone with a staff and a stopwatch, stepping through a wall.", fail: "The Hero sees everything twice for a while."}
  - title: Two of the same aunt
    place: {name: The Marquee, about: "A wedding tent, in which several Saturdays have stuck together."}
    read: >-
      The tent has been printed three times, not quite in the same place. So have the guests. Three identical duchesses have reached
      for one chair, and the poles are bending under the weight of all the roofs.
    text: >-
      The pile is settling, and the tent must be cleared or propped. The duchesses, if they touch, merge into one with three
      memories and no harm done, which is worth noticing. $ally crawls out from under a table to explain, and to ask whether anyone
      has seen a ring.
    checks:
      - {name: Hold up the tent, skill: athletics, pass: "Everyone gets out, and the party is given buttonholes that admit them anywhere.", fail: "It comes down softly, and the party is taken for the people who put it up."}
      - {name: Study the merged duchess, skill: knowledge, pass: "Copies that are lined up exactly become one, and lose nothing.", fail: "She is three times as rude."}
meetings:
  - title: The two hundredth cake
    place: {name: The Palace Bakehouse, about: "A kitchen where one person works without looking."}
    clue: In every copy, somebody at $place has iced a number on the bottom of the cake.
    read: >-
      The cook catches a jug before it falls, steps round a cat that has not come in yet, and answers your first question while you
      are still drawing breath. The cake is magnificent. On its lowest tier, in tiny sugar roses, it says HELP.
    text: >-
      $witness sleeps over the room where the press is run, and the memories come through. The press has a second lever, marked
      COLLATE, which would bind all the copies into one. It works only after the last dance, and no wedding has got that far.
    checks:
      - {name: Learn the day by heart, skill: knowledge, pass: "The party knows where everyone will be, and can be one step ahead once.", fail: "They have it up to lunch."}
  - title: Where it went wrong first
    place: {name: The Original, about: "The bottom copy, where the colours are so strong that they hurt."}
    clue: The first Saturday of all is still there, under the rest, and is called $place.
    read: >-
      After so much blur, every leaf is like a shout. The wedding here stopped at ten past nine, and people have been standing about
      ever since. A cook is sitting on the kerb, beside a cake with one thumbprint in it.
    text: >-
      That was the hitch. $witness made the print, and has dreamed every copy since. The cook saw the planner go white and uncover a
      machine with two levers, COPY and COLLATE, and read on its side that the second needs a completed day. The couple here are
      being remarkably patient about the delay.
    checks:
      - {name: Take something original, skill: outdoors, pass: "One real rose, which makes any copy look shabby, and the planner will know it.", fail: "The rose is too real to pick, and the Hero keeps a thorn."}
parleys:
  - title: One of everyone
    place: {name: The Pulping Barge, about: "A grey vessel, moored to the edge of all the copies at once."}
    clue: A boat that is the same in every copy has tied up at the river, and is known as $place.
    read: >-
      From the deck you can see the worlds edge on, like the pages of a wet book. A pair of rollers as tall as a church is turning
      slowly. Their operator is feeding in a spare Tuesday, to test them, and it makes a small noise.
    text: >-
      $agent says that nobody will die, as there will be one of everyone left. $ally asks which one. If the pile falls it will crush
      a dozen other timelines, so midnight is firm. The agent knows that the press can collate, but has never heard of anyone getting
      it away from a user.
    checks:
      - {name: Make the agent answer the page, skill: influence, pass: "The agent will start with the faintest copies, and slowly.", fail: "The agent says that it is a philosophical question, and oils the rollers."}
  - title: A queue of inspectors
    place: {name: The Left Luggage Office, about: "A station room, in which the same official is waiting eleven times."}
    clue: The Society's officer arrived before dawn, got copied with everything else, and is holding a meeting in $place.
    read: >-
      Eleven people with one face are sitting round a trunk, each a little more smudged than the last. They have agreed that ten
      must go. They have been on the next item for some hours.
    text: >-
      Every one of them is $agent, and every one feels like the real one. They still intend to pulp the copies at midnight, but
      with less relish than usual. A way of merging that loses nobody would get eleven votes, if it were ready in time.
    checks:
      - {name: Chair the meeting, skill: influence, pass: "Ten of them will hold the pile steady while the party works.", fail: "They form a subcommittee."}
      - {name: Read the file in the trunk, skill: sneak, pass: "The press was the Society's, and was left on a train.", fail: "Eleven people say, 'Do you mind?'"}
fights:
  - title: The faint ones
    place: {name: Copy Two Hundred, about: "A Saturday so worn that the faces are thumbprints."}
    clue: Something has gone wrong with the guests in $place, near the top of the pile.
    read: >-
      The bells go "bell, bell". The trees are green scribbles. The congregation turns toward you, with a smear where each face should
      be, and sees how much detail you have. They come forward with their hands out.
    text: >-
      They want a little definition, and take it by touch. Beaten, they sit down quietly again. Each copy is made from the one
      before, and $villain has stopped noticing, since people with no faces never sneeze. A dozen more and there will be nobody to marry.
    maps: [temple]
    foes: [{like: Stray Echo, name: Smudged Guest, attack: Rubbing touch}, {like: Duplicate Army, name: Rest of the Congregation}]
    tactics: They crowd the most vividly dressed Hero. They cannot tell each other apart, and are easily led into a muddle.
  - title: The war resumes
    place: {name: Copy Forty, about: "A Saturday that was left during the speeches, and went badly."}
    clue: The planner's notebook was dropped in $place, where the armies have started again.
    read: >-
      The high street is barricaded with gilt chairs. Hussars with carnations in their buttonholes are firing across the remains of
      the buffet. In the middle of the road lies a fat white notebook, with ribbons marking the pages.
    text: >-
      The notebook belongs to $villain, and lists every hitch so far, with what was done about it. The later remedies are alarming.
      The soldiers admit that they are fighting only because nobody came to say what happened next, and stop if given a toast to drink.
    maps: [street]
    foes: [{like: Soldier, name: Groom's Hussar}, {like: Guard, name: Bride's Halberdier}]
    tactics: Both sides take the party for the other's reinforcements. They will not fire on anyone who is carrying food.
  - title: Removed from the list
    place: {name: The Cloakroom Cellar, about: "Where everyone who ever spoiled the day is now locked up before breakfast."}
    clue: The newer copies have far fewer guests, and there is knocking from $place.
    read: >-
      Behind the coats is a barred door, and behind that are a hundred people in their best, with labels on: Coughs, Tells That
      Story, Cries. One label says Mother of the Bride. The ushers step out from the rails, all with the same parting.
    text: >-
      The ushers are one obliging footman, run off many times. The prisoners were all sent for by $villain at dawn. Let out, they
      will go up and be themselves at the wedding, and the bride will be very glad to see them.
    maps: [dungeon]
    foes: [{like: Society Constable, name: Head Usher, attack: Rolled umbrella, icon: bow-tie}, {like: Duplicate Army, name: Spare Ushers, icon: bow-tie}]
    tactics: They ask "Bride or groom?" and hustle the Hero to that side of the room, so as to split the party.
twists:
  - title: The hitches are on purpose
    place: {name: The Vestry Cupboard, about: "A cupboard that is the same cupboard in every copy."}
    clue: The bride and the groom both go missing for five minutes each morning, near $place.
    read: >-
      They are sitting on a hamper, sharing a sandwich, with a pepper pot and a jar of wasps between them. The bride is saying that
      it is his turn, and that she did the swan. They see you, and both try to hide the list.
    text: >-
      They remember every copy, from having hidden here. They have been causing the hitches, since they like each other very much
      and do not want to be married. They thought that the days simply vanished, and are sickened to learn otherwise. They will go
      through with it, unless there is another way to end a war.
    checks:
      - {name: Read the treaty, skill: knowledge, pass: "It needs them to be made kin before sunset. Each could adopt the other.", fail: "It needs a ceremony. What is said at it might be got past the bishop, who is deaf."}
    secret: The bride and groom are spoiling the copied weddings themselves, because neither wants to marry.
    hints:
      - No hitch has ever happened twice, though nothing else in the day ever changes.
      - The groom's pockets are full of pepper.
    ending: >-
      The day must be finished for the press to collate. It can end in the marriage on record, with its forty polite years, or in
      something that the couple would prefer. $agent wants the marriage, for the sake of a grandchild who invents the bicycle.
    thread: Somebody has to invent the bicycle in $timeline, and the Society holds the party responsible.
  - title: The one that went perfectly
    place: {name: Copy Seventeen, about: "A Saturday that has been taken out of the pile, and tied up with black ribbon."}
    clue: The copies are numbered, and the planner has hidden $place.
    read: >-
      It is evening here, the only evening that you have seen. Everything went beautifully. The lanterns are lit, the plates are
      clean, and at the top table an old king sits smiling with his eyes shut, while the music stops one instrument at a time.
    text: >-
      The planner got it right long ago. At the end of the perfect day the old king dies in his chair, of nothing but age, as the
      record says. $villain has served him for fifty years, and has been finding fault with napkins ever since so as never to reach
      the evening. In the other copies he is still alive, and has a good idea what is going on.
    checks:
      - {name: Ask the king in the next copy what he wants, skill: influence, pass: "He would like to see the dancing, and writes an order that the planner is to sit beside him.", fail: "He says that he is tired of breakfast, and that the party may say so."}
    secret: The wedding has already gone perfectly once. $villain keeps restarting because the old king dies at the end of it.
    hints:
      - The faults for which the day is abandoned have been getting smaller, and one was the shape of a cloud.
      - The planner has never sent for the evening's candles since the seventeenth copy.
    ending: >-
      The day has to be let finish, and the king with it. Collated, he will have had two hundred last mornings and remember them all.
      $villain asks to keep one copy back, to visit. It would be a small thing to hide from $agent, and a hard one on the king.
    thread: One Saturday from $timeline is unaccounted for, and would fit in a coat pocket.
finales:
  - title: From the top
    place: {name: The Linen Room, about: "A palace storeroom, with an iron press that is not for tablecloths."}
    clue: The thump that starts each copy comes from $place.
    read: >-
      The machine has a world laid flat in it, still damp. Someone immaculate and swaying is inking the roller. Without looking at a
      watch, they say that you come in now, that the tall one speaks first, and that you are not on the list.
    text: >-
      $villain has been through this fight in several copies and thinks it under-rehearsed. Afterward the wedding must be got to
      its end, hitches and all, so ask each player what goes wrong and how they carry it off. Then the lever marked COLLATE will move.
    maps: [mansion]
    foes: [{like: Society Constable, name: Head Usher, attack: Rolled umbrella, icon: bow-tie}, {like: Duplicate Army, name: Spare Ushers, icon: bow-tie}]
    tactics: The planner freezes whoever is about to do something untidy, and when badly hurt is replaced by a fresh copy.
    goal: defeat-leader
  - title: Any just impediment
    place: {name: The Topmost Cathedral, about: "The newest copy, swaying, with the press set up behind the organ."}
    clue: The planner has moved the press to $place, so as to start again without leaving the service.
    read: >-
      The floor tilts gently one way and then the other. The bishop asks whether anyone knows a reason why these two should not be
      joined. In the hush, your boots squeak. Beside the organ, a hand in a white glove moves toward a lever.
    text: >-
      One more copy will bring down the pile. $villain can be drawn off the lever by anything crooked, spilt or out of place. The
      bishop carries on throughout. When the service and the day have been finished somehow, the other lever binds them all into one.
    maps: [temple]
    foes: [{like: Stray Echo, name: Smudged Guest, attack: Rubbing touch}, {like: Society Clerk, name: Verger, attack: Hymn book, abilities: [Encouraging nod], icon: bow-tie}]
    tactics: The planner fights in whispers and keeps out of the couple's sight. The guests rise row by row, as they are cued.
    goal: defeat-leader
clues:
  - $villain is the only person who is missing from every copy but the newest.
  - A crate marked PROPERTY OF THE SOCIETY was delivered to the palace by mistake, along with the hired chairs.
  - People who meet their own copies and stand quite still become one person, with all the memories.
handout:
  title: Order of the day, 212th revision
  text: >-
    **9.00** Bells. **9.02** Doves (not the fat one). **9.05** Guardsman Pike will not sneeze. **9.10** Nobody touches the cake.
    **9.14** The swan is to be *elsewhere*. Guests are reminded that they are enjoying themselves.
complications:
  - A Hero is copied by accident, and the copy is a little blurred and much more agreeable.
  - Two copies stick together, and everything must be said twice to be heard once.
  - The swan has learned to move between worlds, and remembers the party.
treasure:
  - {name: A sheet of world carbon, about: "Laid under a small object overnight, it gives a second one, purple and not quite as good."}
  - {name: A planner's white glove, about: "A snap of its fingers makes everyone in a room stop and look for their proper place."}
  - {name: A slice of the two hundredth cake, about: "Whoever eats it remembers the coming hour as though it had happened before, roughly."}
