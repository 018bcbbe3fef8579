titles: [The Peace of Empty Chairs, What the War Was About, "Something Borrowed, Someone Gone"]
timeline:
  names: [Ostmere and Vael, The Twin Marches, Tarn Averil]
  setting: Two mountain kingdoms, with one pass between them and thirty years of graves along it
  technology: -2
  magic: 2
  security: 1
briefing: >-
  The war in $timeline has seven years left to run, and ends in a treaty so wise that forty worlds copy it. Last month it simply
  stopped. The heirs of both crowns marry tomorrow, and nobody on either side can tell our surveyors what the quarrel was. We
  would raise a glass, but the population is falling faster than it did in the fighting. The Preservation Society means to start
  the war again. Learn what this peace is made of before you defend it.
change: >-
  $villain, the go-between who made the match, is a fey who eats grief. The mourners of both kingdoms have been given a cup that
  takes away the dead, name and all. Now the cup is being pressed on those who miss the living, and whoever is forgotten by
  everyone fades from the world.
society: >-
  The great treaty needs seven more years of slaughter to inspire it. $agent will have the bride shot at the altar with an arrow
  from the groom's side, and has a list of the sixty thousand who die afterward.
bonus: The dead are remembered and the wedding goes ahead
ally:
  role: Army gravedigger
  wants: Somebody to come and visit the graves
  faction: The burial parties
  notes: Has taken the pledge and drinks only water, and so remembers all nine thousand names.
  icon: spade
witness:
  role: Royal cupbearer
  wants: To know whose small shoes are under the bed
  faction: The wedding household
  notes: Tastes every cup before it is served, and has lost more than anyone. Writes reminders on both arms.
  icon: jeweled-chalice
villain:
  role: Go-between to both courts
  wants: To be full, for once, and thanked for it
  faction: The folk under the hill
  notes: Was thin as a rake in spring. Has never told a lie, and has never been refused by anyone in mourning.
  icon: witch-face
boss: {like: Mother Nettle, attack: Knitting needles, icon: witch-face, abilities: [Bed of rue, Give it here, Lets out the seams]}
openings:
  - title: Ploughing the graves
    place: {name: Widow's Pass, about: "A mountain meadow with nine thousand wooden markers in it, being cleared for the wedding marquee."}
    read: >-
      Cheerful soldiers in two uniforms are pulling up grave markers and stacking them for firewood. One of them has the same
      surname on his shield as on the board in his hands. In front of the ox team, someone with a spade has lain down in the
      furrow, and the oxen are not stopping.
    text: >-
      The one in the furrow is $ally, who needs pulling out. The soldiers are puzzled and friendly, and think that the markers are
      some old boundary. The man with the shield says that he never had a brother, and wonders why his face is wet. They all drank
      the loving cup when the truce was called.
    checks:
      - {name: Halt the team, skill: outdoors, pass: "The gravedigger is unhurt, and the sergeant agrees to pitch the marquee elsewhere.", fail: "The gravedigger is dragged clear, but a row of names is lost to the plough."}
      - {name: Question the soldiers, skill: observation, complex: true, pass: "One success: each has a gap, shaped like a person. Three: some of the gaps are people who are still alive.", fail: "They press a cup on the Hero, who loses the name of a first pet."}
  - title: The boy nobody sees
    place: {name: Truce Market, about: "A fair on the old front line, with stalls set up in the trenches."}
    read: >-
      Enemies of thirty years are selling each other ribbons. In the thick of the crowd a drummer boy is tugging at a woman's
      sleeve and calling her Mam. She smiles over his head. You can see the cheese stall through him, and a loaded dray is backing
      toward the spot.
    text: >-
      The boy is Col, home from the war unhurt. His mother missed him so badly that she was given the cup. He grows solid while
      anyone uses his name. $ally comes shoving through the crowd, reciting it, with a dozen more such people in tow, and cannot
      keep them all in mind much longer. Ask each player to take a name.
    checks:
      - {name: Snatch the boy from the wheels, skill: athletics, pass: "He is safe, and says that a kind, stout person brought the cup to the house.", fail: "He is safe, and the Hero is under a heap of cheeses with a wrenched knee."}
      - {name: Stir the mother's memory, skill: influence, steps: 1, pass: "She hums his cradle song without knowing why. What was taken still exists somewhere.", fail: "She calls the watch, who move the party on."}
meetings:
  - title: Written on the arm
    place: {name: The Royal Buttery, about: "A cellar where two thousand wedding cups stand ready on trays."}
    clue: The loving cup for the wedding is being mixed at $place, by someone who keeps asking the way there.
    read: >-
      A servant in splendid livery is reading their own forearm. It is inked from wrist to elbow, and so is the other one. The top
      line says DO NOT DRINK IT. The servant nods, and lifts the ladle to taste.
    text: >-
      $witness has left a full report on both arms, and understands none of it. The water comes from under a hill, in the
      go-between's cart. What it takes is spun into grey wool, and burning the wool gives it back. Tomorrow both nations drink
      together. The lowest line says, you have a daughter, her name is Bee, say it every hour.
    checks:
      - {name: Piece the notes together, skill: knowledge, complex: true, pass: "One success: wool, and fire. Three: the go-between cannot refuse to answer a direct question.", fail: "The party gets the part about the wool. The rest has run in the wash."}
      - {name: Swap the casks, skill: sneak, pass: "Tomorrow's toast will be well water.", fail: "The bride's side gets water, and the groom's does not."}
  - title: A house with too many beds
    place: {name: Thimble Cottage, about: "A neat cottage with five chairs at the table and one person living in it."}
    clue: The royal cupbearer has run away from court, and is setting five places every night at $place.
    read: >-
      There are heights marked on the doorpost, and a doll on the stairs. The householder has laid everything out on the floor in
      rows, like a magistrate with the evidence, and asks whether you know who these people are. Behind you, a spoon moves by
      itself.
    text: >-
      $witness lost a spouse to the war, and three children to the cup. The children are in the room, too faint to see. The
      cupbearer has stolen a skein of grey wool from the go-between's basket, and is afraid of it. Burning it brings back all
      four, with the grief as fresh as the first day, and shows the party how the rest can be mended.
    checks:
      - {name: Find the children, skill: observation, pass: "Flour on the floor shows three sets of feet, and they can answer yes and no.", fail: "The party finds two. The smallest is hiding, and takes an hour."}
      - {name: Stay while the skein burns, skill: influence, pass: "The cupbearer bears it, and will tell both courts that it is better to know.", fail: "The cupbearer is glad of the children, and cannot yet forgive the party."}
parleys:
  - title: The rehearsal arrow
    place: {name: The Minstrels' Loft, about: "A gallery above the wedding chapel, with a clear view of the altar step."}
    clue: A musician whom nobody hired has taken a long, narrow case up to $place.
    read: >-
      Below, the bride is practising her walk, and has got the giggles. Up here a length of thread has been stretched from the
      rail to a chalk mark on the step. The person sighting along it has an arrow in the groom's colours, and asks you to mind the
      thread.
    text: >-
      $agent knows that people are fading, and says that a war at least leaves somebody to write the treaty. The agent carries its
      text, and loves it. What matters to the Society is that those words are written here by people who mean them. It has not
      occurred to the agent that they might be meant seven years early.
    checks:
      - {name: Argue that the grief is enough already, skill: influence, steps: 1, pass: "If both peoples remember and still sign, the arrow stays in its case.", fail: "The agent will wait until the vows, and not a word longer."}
      - {name: Copy the treaty, skill: sneak, pass: "The party has all twelve articles, to put before the two heirs.", fail: "The party has the first, which says that each side shall read out the other's dead."}
  - title: Salt for old wounds
    place: {name: The Burnt Mill, about: "The place where the war began, now overgrown with sweet peas."}
    clue: Somebody is paying veterans a penny each to come to $place and be told what was done to them.
    read: >-
      Twenty old soldiers sit on the grass like schoolchildren. A lecturer with a pointer is showing them pictures of a massacre,
      and explaining who did it. They are very sorry to hear it. One of them offers his neighbour a sandwich.
    text: >-
      $agent has tried for a week to rekindle the war by honest means, and has given up. That leaves the bride. Tired enough to
      talk, the agent explains the plan, and admits that the Society's pictures leave something out. The mill fire that began it
      all was an accident with a lamp, and both kings knew.
    checks:
      - {name: Search the mill, skill: outdoors, pass: "The lamp is still there, with the miller's confession rolled inside. It would shame both courts.", fail: "The floor gives way, and the party has only the agent's word."}
      - {name: Ask for one day, skill: influence, pass: "The agent will shoot only if the cup goes round.", fail: "The agent thanks them for their interest, and moves the archer."}
fights:
  - title: The cup goes round
    place: {name: Hearthside Lane, about: "A street of shuttered houses, where the last mourners in the city have barred their doors."}
    clue: The people of $place have refused the cup, and are to be comforted tonight whether they like it or not.
    read: >-
      Black ribbon hangs from every knocker. Tall, lovely people in wedding favours are going from door to door with a jug and a
      funnel. Two of them are kneeling on an old man, and telling him that he will feel much better.
    text: >-
      The go-between's attendants are fey, and turn on anyone who interferes. The mourners have been keeping one another's dead by
      heart, street by street, and will take on the fading too if asked. The jug is full of spring water with a scum of grey
      fluff.
    maps: [street]
    foes:
      - {like: Mirror Fey, name: Comforter, attack: Soothing word}
      - {like: Goblin Rabble, name: Hill Pages, attack: Funnels and spoons}
    tactics: The pages trip a Hero and the comforters close in on whoever is down. They melt away at the sight of their own blood.
  - title: The unmourned
    place: {name: The Ditch of Banners, about: "A mass grave from the war's worst day, where the earth has begun to move."}
    clue: Since the flowers stopped coming, the dead have been getting up at $place and asking travellers who they are.
    read: >-
      They stand in the mist in the rags of both armies. The nearest has its own grave marker in its hands, and is turning it over
      and over. It holds the blank side out to you. When you do not answer at once, it draws its sword.
    text: >-
      The dead have lost their names and will take anyone's. A Hero who spends an action reading a name aloud from a marker makes
      that soldier hesitate and lose its next attack. When it is over they lie down, and the last one points toward a green hill
      with a thread of grey running into it.
    maps: [graveyard]
    foes:
      - {like: Skeleton, name: Nameless Archer}
      - {like: Barrow Knight, name: Nameless Captain}
      - {like: Shambler, name: The Rank and File, late: true}
    tactics: The archers shoot at whoever was last called by name, and the captain advances on the same Hero. The rest dig themselves out late.
  - title: The wool train
    place: {name: Carder's Ford, about: "A plank bridge below a green hill, with grey fluff caught on every splinter."}
    clue: Pack ponies cross $place each dusk with bales of grey wool, and people who brush against them burst into tears.
    read: >-
      The bales are as light as smoke, and the ponies walk as though they were lead. A wisp drifts against your cheek, and for a
      moment you would give anything to see a man called Edric again. Something with a great many legs is walking behind, winding
      up the loose ends.
    text: >-
      This is one day's grief from one town. Any bale that burns goes home to its owners, and bells begin to toll down the valley
      within the hour. The labels are in the go-between's writing, with notes on the flavour.
    maps: [bridge]
    foes:
      - {like: Goblin Scrapper, name: Hill Drover}
      - {like: Giant Spider, name: Spinster, abilities: [Grey thread, Numbness]}
    tactics: The spinster webs the bridge while the drovers sling stones from the far end. They will abandon a friend to save a bale.
twists:
  - title: The bride's price
    place: {name: The Bride's Tower, about: "A room with a wedding dress on a stand, and a shirt of mail folded under the bed."}
    clue: The princess has never been seen to drink the cup, and has asked for the party at $place.
    read: >-
      The bride sends her women out, and stops smiling like someone putting down a load. She says that the man she marries
      tomorrow killed her two brothers, and that he is very sweet, and has no idea. She says that somebody had to stay awake.
    text: >-
      Princess Isaut went under the hill and asked for this. She offered $villain the grief of the dead only, but did not word it
      carefully. She has kept her own memory as the price, and knows nothing of the fading. She is sure that if the people
      remember they will fight, because she would. The bargain lapses if she weeps in public.
    checks:
      - {name: Show her what she has proved, skill: influence, pass: "She remembers everything and has still chosen peace. She will ask her people to do the same.", fail: "She will break the bargain, but wears the mail under her dress."}
    secret: The bride herself struck the bargain, and is the one person at court who remembers the war's dead.
    hints:
      - The princess flinches whenever her betrothed lifts his right hand.
      - Fresh flowers appear on two graves in the pass, and the hoofprints lead back to the palace.
    ending: >-
      The wool can be burned all at once, before two armies with their swords on, or a skein at a time over years, while the
      faintest are lost. If the bride speaks first, the armies listen. $agent holds the arrow until the treaty is read.
    thread: The folk under the hill in $timeline hold that a bargain was broken, and claim the first child of the marriage.
  - title: The third kingdom
    place: {name: Nobody's Town, about: "Streets of swept, empty houses in the middle of the pass, which are on no map."}
    clue: Both kingdoms' roads bend to go round $place, and neither has a word for it.
    read: >-
      Washing hangs on the lines. A ball rolls across the square, stops, and is kicked back. As your eyes adjust you begin to make
      them out, hundreds upon hundreds, like marks left by pictures on a wall. They are all wearing a third uniform.
    text: >-
      There were three kingdoms. Little Merrow lay between the others and was what they fought over, and $villain ended the war by
      having both forget it. Its four thousand people are nearly gone. Their mayor, writing in the dust, says that it has been the
      first quiet month of their lives, and that some would sooner fade than be a prize again.
    checks:
      - {name: Take down the town's terms, skill: knowledge, pass: "The party has a charter for a free Merrow, which both heirs could sign.", fail: "The wind takes half of it, and the mayor must come in person, carried in a Hero's mind."}
    secret: The war was over a third, small kingdom, which has been forgotten whole, and is fading with everyone in it.
    hints:
      - The wedding banner has two crowns on it, set oddly far apart, with needle holes between them.
      - Everyone's purse has a few coins from a country that nobody has heard of.
    ending: >-
      Burning the wool brings Merrow back, and the cause of the war with it. The party has the length of a wedding to get its
      freedom signed, or can lead its people out by the rift and leave the peace alone. $agent will accept the first if the
      wording is right.
    thread: Some of the forgotten of $timeline chose to stay that way, and someone is hiring them as spies.
finales:
  - title: If anyone knows a reason
    place: {name: The Chapel of the Pass, about: "A chapel built from the timbers of siege engines, and decked with white flowers."}
    clue: Both nations will drink one toast together, at $place, as soon as the rings are on.
    read: >-
      Two thousand cups are lifted. At the front, in the place of honour, sits a vast, comfortable person in a grey knitted shawl
      that runs down the aisle and out of the door. The priest asks whether anyone has anything to say.
    text: >-
      $villain answers any charge truthfully, and asks who here would like their sorrow back. Nobody moves, so it falls to the
      party. The shawl is all the grief taken so far, and comes off when the go-between falls. There are candles everywhere.
    maps: [temple]
    foes:
      - {like: Mirror Fey, name: Bridesmaid, attack: Hatpin}
      - {like: Goblin Rabble, name: Hill Pages, attack: Funnels and spoons}
    tactics: The go-between fills the aisle with rue and stays in the middle of it. The bridesmaids pick on anyone who reaches for a candle.
    goal: defeat-leader
  - title: The larder under the hill
    place: {name: The Wool Loft, about: "A hollow hill, hung from floor to roof with grey skeins, each with a name on it."}
    clue: The go-between goes home every night to $place, and the door is open to anyone who has lost somebody.
    read: >-
      It is warm here, and very quiet. The skeins hang in their thousands, stirring a little. In a rocking chair at the centre,
      someone enormous is knitting, and looks at each of you in turn, and says, oh, you poor thing, you have been carrying that
      for years.
    text: >-
      $villain offers to take one sorrow from each Hero, for nothing. Ask the players what it would be. Anyone who accepts loses
      the memory until the wool is burned. The go-between fights only when a skein is touched, and is truly hurt by the
      ingratitude.
    maps: [cave]
    foes:
      - {like: Giant Spider, name: Spinster, abilities: [Grey thread, Numbness]}
      - {like: Goblin Scrapper, name: Hill Drover}
    tactics: The spinster drops on whoever carries fire. The go-between stays in the chair until badly hurt, and then stands all the way up.
clues:
  - Nobody at either court can remember hiring $villain, who has had three new belts since the truce.
  - Whoever sits near burning grey wool remembers somebody, all at once.
  - The forgotten last about forty days, unless someone says their names. The truce is thirty-eight days old.
handout:
  title: An invitation
  text: >-
    Their Majesties request your company at the marriage of their **only children**. No black to be worn. Guests who find
    themselves laying an extra place, or pausing outside an empty room, should *ask an attendant for the cup*.
complications:
  - One Hero has drunk from the wrong flask, and for an hour cannot remember one of the others.
  - Two old generals, now inseparable, insist on showing the party a game that they have invented with little flags.
  - A half-faded dog has decided that a Hero is its master, and grows more solid and much louder by the minute.
treasure:
  - {name: A skein of a stranger's sorrow, about: "Whoever holds it weeps honestly, and is believed. It belongs to someone who loved a man called Edric."}
  - {name: A gravedigger's tally book, about: "Nobody whose name is written in it can be wholly forgotten, by any means."}
  - {name: A thimble of hill water, about: "It takes away the last ten minutes from whoever drinks it, and tastes of nothing at all."}
