titles: [The Quest Is Cancelled, Nine Set Out, The Dark Lord's Vacancy]
timeline:
  names: [Morrowgard, The Sunset Shires, Eldenholt]
  setting: A land of long roads and old prophecies, in the shadow of a black mountain
  technology: -2
  magic: 2
  security: 2
briefing: >-
  In $timeline, a band of nobodies spends a year walking to a black mountain, overthrows the Hollow King, and on the way makes
  friends of five peoples who had hated each other. They set out last week. On the second day a shining champion flew over their
  heads and did the whole job in an afternoon. Now the five peoples have no reason to meet, and in ten years they wipe each other
  out. The Preservation Society is arranging a new Hollow King. Look at this champion, and find a better idea.
change: >-
  $villain was the prophecy's second choice, trained from birth in case the first should fail, and could not bear to be left
  unused. The understudy stole the relics that lay along the quest's road, killed the Hollow King, and has gone on saving people
  ever since, from smaller and smaller evils.
society: >-
  The five peoples need a terror to unite them. $agent has the Hollow King's iron crown, which makes a monster of its wearer, and
  means to put it on a harmless person and allow a year of burnings.
bonus: The five peoples meet, and nobody wears the crown
ally:
  role: Turnip farmer, and the Chosen One
  wants: To have been some use, having come all this way
  faction: The Company of Nine
  notes: Has a birthmark, a frying pan and a gift for getting people to sit down together. Is secretly relieved, and ashamed of it.
  icon: cooking-pot
witness:
  role: Old tutor of heroes
  wants: To say sorry to a pupil who was only ever the spare
  faction: The Order of the Prophecy
  notes: Raised two children for one destiny, and remembered the birthday of one.
  icon: wizard-face
villain:
  role: The Champion of the Dawn
  wants: To be needed, every hour, by everyone
  faction: The Dawn Watch
  notes: Wears five peoples' holiest relics at once. Has not been thanked since Tuesday, and has noticed.
  icon: winged-sword
boss: {like: Fallen Paragon, attack: Sword of the five realms, icon: winged-sword, abilities: [Horn of the dwarves, Light of the elves, No more mercy]}
openings:
  - title: Saved
    place: {name: Nether Wallop, about: "A village with a new statue, and no dogs, ladders, ale or sharp corners."}
    read: >-
      A streak of gold crosses the sky, and a barn explodes. Out of the smoke a voice like a trumpet announces that the rats will
      trouble you no more. The villagers call out their thanks, all together, like a class. Then the streak is gone, the thatch
      next door catches, and they run for buckets.
    text: >-
      There is a grandmother upstairs next door. $ally is already organising the bucket chain, and afterward feeds everyone. The
      Company of Nine broke up here, when the news came, and the other eight have gone home to their five countries in a temper.
      The village has been rescued six times this week, and is running out of buildings.
    checks:
      - {name: Bring the grandmother down, skill: athletics, pass: "She is safe, and says that the champion lingered afterward the first time, as if hoping to be asked in.", fail: "She is safe, but the house is lost, and the Hero's cloak with it."}
      - {name: Recognise the champion's gear, skill: knowledge, complex: true, pass: "One success: those are the five relics of the quest. Three: each was meant to be given freely, and all five peoples think that another stole theirs.", fail: "It was too bright to see."}
  - title: The breaking of the company
    place: {name: The First Inn, about: "A comfortable inn, one day's walk along a road of three hundred."}
    read: >-
      An elf and a dwarf are fighting over a bill. A lizard in armour has a marsh-man by the beard, somebody has drawn a knife,
      and a pony is eating the map. In the middle of it a small person with a frying pan is saying that they could all still go,
      just for the walk.
    text: >-
      This is the fellowship of legend, on the day that it learns it is not wanted. Each has just heard that their people's relic
      is missing, and blames the next. $ally asks the party to stop the bloodshed. The eight leave whatever happens, but those who
      part on good terms will bring their elders to a meeting if they are sent for.
    checks:
      - {name: Part the brawlers, skill: influence, pass: "They shake hands stiffly, and each leaves a token by which to be summoned.", fail: "They go off swearing war, and only the pony stays."}
      - {name: Compare their stories, skill: observation, pass: "All five relics went in one night, a thousand miles apart. The thief can fly.", fail: "The party gets five accusations and the bill."}
meetings:
  - title: The other bedroom
    place: {name: The House of Preparation, about: "A hermitage with a training yard, where all the equipment is worn out on one side."}
    clue: The order that keeps the prophecy has a school at $place, which has always bought food for one more than it admits to.
    read: >-
      One bedroom has a star painted over the door, and has never been slept in, because its owner was left on a farm to grow up
      humble. The other is a cupboard. Its walls are covered with prizes. An old teacher is sitting on the cot, holding a very
      small wooden sword.
    text: >-
      $witness trained a reserve for twenty-six years, and on the day that the Chosen One set out, told the reserve that there
      might be work in the kitchens. The tutor knows the champion's name and every weakness. The relics obey only while their
      bearer believes that somebody wants saving, and the pupil has never once been told well done.
    checks:
      - {name: Get the tutor to come and say it, skill: influence, pass: "The tutor will follow the party to the end, on a donkey.", fail: "The tutor cannot face it, and writes a letter instead."}
      - {name: Study the training records, skill: knowledge, pass: "The champion always guards the weakest person present, and can be drawn anywhere by a cry for help.", fail: "Twenty-six years of full marks. It is hard to read for long."}
  - title: Waiting at the riddle
    place: {name: The Door of Three Questions, about: "A carved gate in a cliff, with a hole blasted through the rock beside it."}
    clue: The quest's guide has not heard the news, or will not, and is still waiting at $place.
    read: >-
      Someone in a tall hat is sitting by a magic door, with a speech ready and nine cups laid out. Ten feet to the left, a tunnel
      has been melted straight through the mountain. The person in the hat has arranged the chair so as not to see it.
    text: >-
      $witness knows perfectly well who made the hole, having trained that pupil as a reserve and then dismissed them. Pressed,
      the tutor admits the order's secret. The relics were never needed to kill the Hollow King. They were scattered so that the
      company would have to go and ask five peoples for help, and the asking was the point.
    checks:
      - {name: Turn the chair round, skill: influence, pass: "The tutor looks, weeps, and gives the champion's childhood name, which will stop any blow once.", fail: "The tutor gives the facts in riddles, and it takes all afternoon."}
      - {name: Search the tunnel, skill: outdoors, pass: "The champion tried the riddles first, got them all right, and was refused for being the wrong person.", fail: "The rock is still hot enough to ruin boots."}
parleys:
  - title: Interviews
    place: {name: The Black Gatehouse, about: "The lodge of a fallen fortress, with a bench outside and a sign that says WAIT HERE."}
    clue: Bills have been posted offering a crown and a castle, no experience needed, apply at $place.
    read: >-
      A shepherd, a widow and a boy with a stammer are waiting on a bench, in their best clothes. Through the door you can see a
      desk, and on the desk a hatbox. Frost is spreading from the hatbox across the blotter.
    text: >-
      $agent wants somebody whom nobody will miss, and has not told them what the crown does. A year of terror costs forty
      thousand lives, and the war of the five peoples costs all of them. The agent agrees that any common danger would serve, if
      it brought five armies to one field, and simply does not believe that there is another.
    checks:
      - {name: Propose the champion as the common danger, skill: knowledge, pass: "The agent is struck by the economy of it, and shuts the box until tomorrow night.", fail: "The agent says that nobody unites against a nuisance, and calls the widow in."}
      - {name: Empty the bench, skill: influence, steps: -1, pass: "The applicants go home, and the Society loses a day.", fail: "Two go. The boy has nowhere else, and must be taken along."}
  - title: Scenery
    place: {name: The Plain of Ash, about: "A dead waste before the mountain, where grass has started to come up."}
    clue: Someone is paying orcs by the day to pull up the flowers on $place.
    read: >-
      A line of orcs is moving across the plain on its knees, weeding. Others are repainting a skull. Their overseer, who carries
      a hatbox and never puts it down, is telling them that it all has to be exactly as it was.
    text: >-
      $agent is getting the realm ready for its next tenant, who will be one of these orcs. They have been free for a week, and
      several have started gardens. The agent explains the need without pleasure, and offers a trade. Bring the five peoples to
      one table by tomorrow night, by any means, and the box goes back into store.
    checks:
      - {name: Tell the orcs what is in the box, skill: influence, pass: "They down tools, and offer to carry invitations to all five capitals by bat.", fail: "They had guessed, and have drawn lots. The loser asks the party to water his beans."}
      - {name: Loosen the hatbox's strap, skill: sneak, steps: 1, pass: "The party can take the crown whenever it chooses. It whispers.", fail: "A Hero touches the iron, and dreams of thrones for a week."}
fights:
  - title: For your own good
    place: {name: Safety Cross, about: "A market town's main street, with every door locked from the outside."}
    clue: The champion's followers have shut up the people of $place, so that nothing can happen to them.
    read: >-
      The street is spotless and empty. Faces watch from the upper windows, and a basket on a string has a note in it that says
      WATER PLEASE. Young people in gold sashes come round the corner at a run, and cry out that you are in danger of tripping.
    text: >-
      The Dawn Watch are the champion's admirers, and will beat the party senseless to get them indoors. They have the keys. Their
      daily orders began with wolves and bandits, and have now reached stairs. Tomorrow's says "causes of quarrels", and lists
      five capitals.
    maps: [street]
    foes:
      - {like: Guard, name: Dawn Watcher}
      - {like: Knight, name: Captain of the Watch}
      - {like: Angry Mob, name: The Grateful, late: true}
    tactics: The watchers surround one Hero at a time, shouting reassurance. The captain keeps them at it, and the grateful turn out because they dare not stay in.
  - title: Chapter nineteen
    place: {name: The Webbed Wood, about: "A dreadful forest, where a monster has been waiting all its life for nine travellers."}
    clue: Envoys from two of the five peoples took the short cut through $place, and have not come out.
    read: >-
      Nine nooses of silk hang ready over the path, one of them pony-sized. Two are occupied. An elf and a dwarf, wrapped to the
      neck and turning slowly, are still arguing about whose fault it is.
    text: >-
      The quest's perils are all still in place, and hungry. The envoys were carrying declarations of war to each other. Cut
      either down during the fight and that one frees the other, to the surprise of both. They will tear up their letters and go
      wherever the party asks.
    maps: [forest-clearing]
    foes:
      - {like: Giant Spider, name: Peril of the Wood}
      - {like: Rat Swarm, name: Spiderlings, attack: Fangs, icon: spider-alt}
    tactics: The spider webs the path behind the party and goes for the smallest Hero, as foretold. The young swarm over anyone who is stuck.
  - title: The robbed shrine
    place: {name: The Hall of the Horn, about: "A dwarven sanctuary, with an empty cushion and a hole in the roof."}
    clue: The keepers of $place have sworn to kill the next strangers who come, and then to march on the elves.
    read: >-
      Daylight falls through the roof onto a cushion with a dent in it. Around it stand dwarves who have cut off their beards.
      Their statue of the first king turns its head, with a noise like a millstone, and they ask whether you have come back for
      the stand.
    text: >-
      The keepers fight until honour is satisfied, and then listen. Under the cushion, where nobody has had the heart to look, is
      a polite receipt in a schoolroom hand. It proves the elves innocent, and the keepers will carry it to the other four peoples
      themselves.
    maps: [temple, dungeon]
    foes:
      - {like: Guard, name: Shorn Keeper, attack: Axe, icon: dwarf-face}
      - {like: Ogre, name: Stone King, attack: Sceptre, icon: rock-golem}
    tactics: The keepers lock shields at the cushion and the statue sweeps the floor in front of them. They do not strike the fallen.
twists:
  - title: The prisoner in the pantry
    place: {name: The Hollow King's Kitchen, about: "A vast, cold kitchen under the mountain, with one small fire going."}
    clue: The champion carries a basket down to $place every evening, and stays an hour.
    read: >-
      A little old man in a blanket is toasting a crumpet. There is a groove round his forehead, where something heavy used to
      sit. He asks whether you have come to kill him, and says that the young person keeps meaning to.
    text: >-
      The Hollow King is alive. The crown came off, and under it was a cobbler who had been handed it three centuries ago, by
      someone from the Society. $villain could not strike him, and has been saving everything else in sight to make up for it. He
      remembers that the five peoples were getting on quite well until they were told that they needed an enemy.
    checks:
      - {name: Take down the cobbler's story, skill: knowledge, pass: "Names, dates and a Society form number. It would turn all five peoples, and shake any agent.", fail: "He rambles, and will have to be brought along in a wheelbarrow."}
    secret: The champion spared the Hollow King, who is an ordinary man. The Society crowned him too, and has done this before.
    hints:
      - Nobody has seen the Hollow King's body, and the champion changes the subject.
      - Inside the iron crown is a small stamped number, and a space for the next inspection.
    ending: >-
      The five peoples will unite readily against the Society, if they are told. That keeps the record's alliance and makes the
      Guild a lasting enemy. $agent offers to melt the crown in return for silence, and for the cobbler.
    thread: The iron crown of $timeline is stamped as number four of twelve.
  - title: The birthmark
    place: {name: The Midwife's Loft, about: "An attic of parish registers, with two cradles under a sheet."}
    clue: The midwife who delivered the Chosen One has been trying to confess something, and lives at $place.
    read: >-
      Two cradles, and one pot of walnut stain. The old woman says that the real one had such a dear little face, and that it
      seemed a shame to send it to a mountain. She says that she never thought they would take the other away as well, for a
      spare.
    text: >-
      She painted the mark on the wrong baby and covered it on the right one. $villain is the true Chosen One, and $ally is nobody
      at all. The record's quest was led by nobody at all, and worked because its leader could do nothing without asking for help.
      The farmer takes it well, after a minute, and asks whether the champion should be told.
    checks:
      - {name: Work out what the prophecy really says, skill: knowledge, pass: "It says only that the chosen shall carry five gifts. It does not say which way. They could be carried back.", fail: "The verse is smudged, and the party must trust its own judgment."}
    secret: The champion really is the Chosen One, and the farmer a mistake. The recorded quest succeeded because its leader was no use alone.
    hints:
      - The farmer's birthmark is touched up every year by a visiting aunt, and runs a little in the rain.
      - The relics burn any hand but the chosen's, and the champion wears no gloves.
    ending: >-
      Told the truth, the champion may be freed by it or made unbearable. The best end is a year's walk, with both of them
      returning the relics on foot and apologising at five doors. $agent will allow it if somebody answers for the champion.
    thread: The true Chosen One of $timeline has applied to join the Guild, and wants to be in this party.
finales:
  - title: The empty throne
    place: {name: The Hollow Throne, about: "A roofless black hall, newly hung with thank-you letters."}
    clue: The champion has moved into $place, because everything can be seen from there.
    read: >-
      The letters are pinned up in rows, and the later ones are all in the same handwriting. Someone golden is sitting on the very
      edge of a huge black chair, not leaning back. The voice is hoarse. It asks who needs help, and then, when you are slow, it
      asks again much louder.
    text: >-
      $villain has concluded that people will be safe only when they are all in one place and lying down. Anyone who says that
      they do not need saving is plainly bewitched. A relic falls away with each heavy blow, and beneath the last is a tired
      person of twenty-six. Whoever the party has sent for arrives in time to see it.
    maps: [ruin, temple]
    foes:
      - {like: Guard, name: Dawn Watcher}
      - {like: Bandit Gang, name: Admirers}
    tactics: The champion flies at whoever last hurt somebody, on either side. The watchers get in the way, hoping to be rescued.
    goal: defeat-leader
  - title: Five armies and a pan
    place: {name: Concord Gorge, about: "The pass where five borders meet, and where the record has a feast."}
    clue: All five peoples are marching to $place to demand their relics of each other, and the champion has promised to prevent it.
    read: >-
      Five armies line the cliffs, glaring across at one another. A golden speck hangs above the gorge with a boulder the size of
      a church. It calls down that there will be no war, because in a moment there will be no pass, and would everybody please
      keep still.
    text: >-
      $villain drops the boulder aside to deal with the party first. The armies can now all see who has their relics. Each round
      that the Heroes stand, another people starts down the cliff to help, and ropes are thrown from one nation to the next. When
      all five arrive together, the champion has nobody left to save and gives in.
    maps: [canyon]
    foes:
      - {like: Knight, name: Captain of the Watch}
      - {like: Kobold Warren, name: Watch Archers, attack: Arrows, icon: bowman, abilities: [Fire arrows]}
    tactics: The champion scatters the party with the horn and picks on whoever is left standing. The archers keep everyone else's heads down.
    goal: hold-out
clues:
  - Before last week, $villain had never been outside one training yard, and knows the quest's road by heart.
  - The relics weaken whenever somebody says, and means, that they can manage.
  - Each of the five peoples would come to a meeting, if it thought that the other four had been asked first.
handout:
  title: Dropped from a great height
  text: >-
    **THE NIGHT KING IS NO MORE.** There is no need for any quest. Please go home. I have also dealt with the wolves, the bandits
    and a dangerous well. If anything else is wrong, *anything at all*, shout. I am always listening.
complications:
  - A Hero stubs a toe and cries out, and something golden turns toward the sound from forty miles away.
  - A sphinx that was booked for a later part of the quest has come looking for someone to ask.
  - An orc with a letter of reference wants to know whether the party is taking on henchmen.
treasure:
  - {name: A loaf of elven waybread, about: "It was baked to last nine people a year. One crumb is a day's food, and nobody ever wants a second."}
  - {name: The unused map of a quest, about: "It shows the longest way to anywhere, and the traveller always meets someone useful on it."}
  - {name: A destined frying pan, about: "Enemies who eat from it cannot raise their voices until the washing-up is done."}
