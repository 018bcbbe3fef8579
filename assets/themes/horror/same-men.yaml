titles: [Returned to Duty, The Quiet Sector, No Casualties to Report]
timeline:
  names: [The Verlaine Salient, Sector Nineteen, The Marne-Osterau Line]
  setting: A front of mud and wire, in the fifth year of a war that should have had four
  technology: 0
  magic: 1
  security: 2
briefing: >-
  The great war in $timeline ends when one battalion, having lost nine men in ten, refuses to go forward, and the refusal spreads.
  That was due last November. The battalion has now attacked thirty-one times, and reports no losses at all. The general staff is
  delighted, and tomorrow it will adopt the method for the whole army. Our maps show the same war four hundred years on. The
  Preservation Society has its own answer. Go up the line and find out why nobody is dying.
change: >-
  $villain, the battalion's surgeon, swore to bring every one of them home, and found a way to sew the dead together and start
  them again. They remember each death. Eight hundred men have been made and remade from a dwindling stock, and the thread in them
  will not let them refuse an order.
society: >-
  A mutiny needs men who can die. $agent will destroy the battalion with phosphorus, and has arranged for a fresh one, of boys
  from the training depot, to be sent in and massacred in its place.
bonus: The battalion refuses, and the boys never go up the line
ally:
  role: Stretcher-bearer
  wants: To carry somebody back just once and have them stay there
  faction: The battalion
  notes: A conscientious objector, and the only one who has never been hit. Has brought in the same sergeant thirty times.
  icon: medical-pack
witness:
  role: Chaplain
  wants: To know how many souls there are in the battalion
  faction: The battalion
  notes: Has given up the burial service, and keeps a chart of whose hands are whose, so that the right wives get letters.
  icon: prayer
villain:
  role: Battalion surgeon
  wants: To keep a promise made to eight hundred mothers on a railway platform
  faction: The medical corps
  notes: Was the doctor in the town where they all enlisted, and delivered half of them. Has been adding arms, to work faster.
  icon: scalpel
boss: {like: The Stitched Man, attack: Bone saw, icon: scalpel, abilities: [The other arms, Galvanic leads, Full current]}
openings:
  - title: Stand to
    place: {name: Piccadilly Trench, about: "A front-line trench, very well kept, where nobody bothers to duck."}
    read: >-
      A soldier offers you tea. His left hand is a good deal older than his right. There is a crack, and he sits down with a hole
      above one eye, and his friend takes the mug before it spills and says, that's Alf again. Then the shells begin, and you are
      the only people who look for cover.
    text: >-
      The men have forgotten that visitors are fragile. $ally drags the party toward the one dugout that still has a roof, and
      afterward asks for help in carrying Alf. He will be back by breakfast. The dead man's lips are moving, and anyone who bends
      close hears him asking them to drop him in a shell hole and say that they could not find him.
    checks:
      - {name: Get under cover, skill: athletics, pass: "Everyone is in before the roof of the trench comes down.", fail: "A Hero is buried for a minute, next to something that pats their hand."}
      - {name: Look at the stitches, skill: knowledge, complex: true, pass: "One success: he is at least five men. Three: it is all one thread, and it tightens when an officer speaks.", fail: "The Hero is sick, and the men are kind about it."}
  - title: The gleaning
    place: {name: No Man's Land, about: "Four hundred yards of mud, picked cleaner than any battlefield should be."}
    read: >-
      A flare goes up. All round you, men with baskets are bent over the ground like people lifting potatoes. One holds up a foot,
      and someone calls out a name. Close by, half a corporal is hauling himself away from them, toward a flooded crater, and he
      puts a finger to his lips.
    text: >-
      The corporal wants to sink where he will not be found. The party can help him or hail the baskets. $ally has seen, and has
      been looking the other way as hard as possible. The bearer explains that whatever is brought in gets used, and that the
      battalion is down to about five hundred men's worth. The enemy's machine gun starts on the next flare.
    checks:
      - {name: Hide the corporal, skill: sneak, pass: "He goes under with a sigh, having told them to ask who holds the needle.", fail: "He is collected. The party meets his eyes tomorrow, in someone else."}
      - {name: Cross to the trench, skill: outdoors, pass: "The party comes in unhurt, and has noticed that the enemy is gathering too.", fail: "A Hero is grazed, and an orderly with a tape takes their measurements."}
meetings:
  - title: The chart
    place: {name: The Crypt of Saint Eloi, about: "The cellar of a shelled church, papered with diagrams of men."}
    clue: The padre writes eight hundred letters home each week from $place, and has asked for more coloured inks.
    read: >-
      Each diagram is a patchwork of colours, much corrected. A soldier sits with his sleeve rolled up while his right hand writes
      a letter, and he looks away, to give it privacy. The chaplain blots it and asks who is next.
    text: >-
      $witness knows that every piece remembers. The thread is a single length, and its end is in the surgeon's own body. The men
      cannot say no, but their hands can write it, and the chaplain has eight hundred signatures. If the knot were cut they would
      have perhaps a day, as their own masters, before they came apart.
    checks:
      - {name: Take charge of the petition, skill: influence, pass: "The chaplain hands it over, and will read it to any general whom the party can hold still.", fail: "The chaplain dares not, but leaves it on the table and goes to pray."}
      - {name: Study the chart, skill: knowledge, pass: "No piece has ever gone to the surgeon's table and not come back, except for six arms.", fail: "The Hero finds a blank diagram, with their own name on it."}
  - title: Home leave
    place: {name: The Railhead, about: "A siding behind the lines, where one woman has been waiting for a week."}
    clue: A soldier's wife has got as far as $place, and the chaplain has gone to head her off.
    read: >-
      She has a cake in a tin. Four soldiers are standing in front of her with their caps off, and she is going from one to
      another. She has found his eyes, and his hands. The chaplain is saying that the voice is on sentry duty, but can come at
      six.
    text: >-
      $witness has stopped trying to soften it. The chaplain tells the party about the thread, which runs through every man and
      ends in the surgeon, and holds them to their orders. Cut at that end, it would leave them one free day. The wife asks all
      four what they want, and none can say, but the hands reach out and shut the lid of the tin.
    checks:
      - {name: Find a way for them to answer, skill: observation, pass: "They can tap. All four tap the same thing, and she will carry it to the newspapers.", fail: "They try until the stitches bleed. She understands anyway, and cannot speak of it."}
      - {name: Get her past the military police, skill: sneak, pass: "She is on the train, with the chaplain's photographs under the cake.", fail: "She gets away, and the party's passes are confiscated."}
parleys:
  - title: The new draft
    place: {name: The Bull Ring, about: "A training ground, where eight hundred boys are bayoneting sacks."}
    clue: A staff officer whom nobody knows has been at $place, picking out the ones who lied about their age.
    read: >-
      They are singing as they queue for their identity discs. An officer with spotless boots is watching from a car, and ticking
      off nine in every ten. A boy runs up to thank the officer for getting them to the front so soon.
    text: >-
      $agent needs a loss that the army cannot stomach, and the young ones go further. Seven hundred and twenty against four
      centuries of war is not a hard sum. The agent has assumed that the old battalion is past refusing anything. If it could be
      freed, and said no in front of the general, the record would be met to the letter.
    checks:
      - {name: Make the case for the old battalion, skill: knowledge, pass: "The agent will hold the draft at the railhead until zero hour.", fail: "The agent will hold it only if the party carries the phosphorus up, in case."}
      - {name: Lose the draft's transport, skill: vehicle, pass: "Forty lorries set off for the wrong town.", fail: "Twenty do."}
  - title: Ranging
    place: {name: The Observation Balloon, about: "A wicker basket, two thousand feet above the whole war."}
    clue: The guns have been issued with a new kind of shell, and take their orders from someone in $place.
    read: >-
      From here the trenches look like a seam. The observer moves over to make room, and hands you the glasses. The guns below
      have all been turned a few degrees, and are laid on their own front line.
    text: >-
      $agent regards the phosphorus as a mercy, and has asked some of the men, who wept with gratitude. It is the second half that
      is hard, the boys who must die properly afterward. The agent shows the party a photograph from four hundred years on, of a
      thing with a regimental badge, and invites any suggestion whatever.
    checks:
      - {name: Suggest that the dead can mutiny, skill: influence, steps: 1, pass: "The guns will wait five minutes past the whistle, to see whether anybody climbs out.", fail: "The agent gives them one minute."}
      - {name: Study the ground, skill: observation, pass: "Every track in the sector leads to one cellar, and a cable runs there from the power station.", fail: "An aeroplane comes, and the party goes down by parachute."}
fights:
  - title: Short of material
    place: {name: The Estaminet, about: "A farmhouse bar behind the lines, where the last civilians sell egg and chips."}
    clue: The orderlies have been told to make up the numbers, and were asking how many people work at $place.
    read: >-
      Madame is standing in front of the cellar door with a bread knife. The orderlies are very sorry. One of them has a docket
      for six legs, any size, and he is crying, and his body keeps walking forward.
    text: >-
      They are under orders, and call out warnings of their own blows. They thank whoever puts them down, and ask to be burned.
      The docket is signed by the surgeon, in four different handwritings at once. Madame has a can of petrol and a way into the
      hospital drains.
    maps: [tavern]
    foes:
      - {like: Zombie, name: Orderly, attack: Stretcher pole, abilities: [Stitches hold, Dirty needle]}
      - {like: Soldier, name: Escort}
    tactics: The orderlies take hold and pull. The escort fires as ordered, and shouts where he is going to aim.
  - title: The offcuts
    place: {name: The Old Sap, about: "An abandoned mine gallery, where the hospital tips what it cannot use."}
    clue: The listeners have reported digging under $place, and it is not the enemy.
    read: >-
      The candle shows a floor that seems to be moving. It is hands. Further in, the pieces that were left over have done what
      they could with one another, using telephone wire. The result is wearing fifteen identity discs, and it would like your
      skin.
    text: >-
      They are in pain and past reason, but have no thread in them, and so obey nobody. That shows the party what the thread is
      for. They have been tunnelling toward the surgery, and have only a yard to go. On the wall, many fingers have scratched the
      word NO.
    maps: [cave]
    foes:
      - {like: Ogre, name: The Remainder, attack: Knot of arms, icon: frankenstein-creature, abilities: [Lashing out]}
      - {like: Rat Swarm, name: Hands, attack: Fingernails, icon: hand, abilities: [Up the tunic]}
    tactics: The hands climb and cling, and the remainder falls on whoever they have slowed.
  - title: Over the top
    place: {name: Hill Sixty-One, about: "The stump of a village, which has been taken and lost thirty-one times."}
    clue: The surgeon's first notebook was lost in an aid post on $place, which is in enemy hands today.
    read: >-
      Grey figures rise from the rubble without troubling to keep low. Their seams are in a different stitch. One has a face that
      you saw this morning on your own side, and it says good evening, in the wrong language, and works the bolt of its rifle.
    text: >-
      The enemy has copied the method from the dead, and both sides now glean the same field. The notebook is in the aid post. It
      begins with one boy who would not stop calling for his mother, and it says that the whole work hangs on one knot, over the
      surgeon's breastbone.
    maps: [ruin]
    foes:
      - {like: Soldier, name: Grey Patchwork}
      - {like: Mummy, name: Walking Wounded, attack: Splinted arm, abilities: [Gas gangrene, Field dressings]}
      - {like: Shambler, name: Second Wave, late: true}
    tactics: The riflemen stand in the open and fire steadily. The wounded tangle whoever closes, and the second wave comes out of the mud.
twists:
  - title: The last whole man
    place: {name: The Colonel's Dugout, about: "A deep, dry room with a gramophone, and a curtain across one end."}
    clue: Orders for each attack come by telephone from $place, though nobody has seen the colonel since November.
    read: >-
      Behind the curtain is a shelf. On it are a field telephone, a pair of lungs in a tray, and enough of the colonel to give
      orders. He asks whether you are from the staff. He says that he has been ringing for a year to tell them that it cannot be
      done, and that it always comes out as advance.
    text: >-
      The colonel was to have led the mutiny. He had the refusal written when he was hit, and $villain, who knew that he would be
      shot for it, sewed that one word out of him. The thread carries his voice to every man. With a single stitch drawn from his
      throat he could give the order, but it will not hold while the surgeon stands.
    checks:
      - {name: Draw the stitch, skill: knowledge, pass: "He says no, quietly, several times, for the pleasure of it.", fail: "It comes out with his voice. A Hero must give the order in his name."}
    secret: The mutiny's leader is kept alive on a shelf. The surgeon took away his power to refuse, to save him from the firing squad.
    hints:
      - Every order to attack ends with a small choking sound, as if there were more.
      - The colonel's servant draws no rations for him, only distilled water and gramophone needles.
    ending: >-
      The colonel gives his order, and the battalion sits down in the general's sight. They have a day. They would like to spend
      it going home, and the town would have to see them. $agent wants them burned where they sit, and remembered as whole men.
    thread: The general's staff in $timeline saved a yard of the thread, and a buyer has come from another war.
  - title: The volunteers
    place: {name: The Company Cookhouse, about: "A shed where the men gather, though few of them still eat."}
    clue: The sergeants have asked to see the party at $place, without any officers.
    read: >-
      The sergeant-major has been put together so often that he is hard to look at. He lays a photograph on the table, of a school
      football team. He says that those are their little brothers, and that they are next, and that as long as the battalion holds
      this line nobody else gets sent.
    text: >-
      The thread does bind them, but they asked for it. After the first time, they went to $villain and begged to be made unable
      to run. They have died thirty-one times to keep one town's children at home, and will oppose any rescue. They do not know
      that tomorrow the method goes to the whole army, children and all.
    checks:
      - {name: Tell them what tomorrow's inspection is for, skill: influence, pass: "There is a long silence. They will refuse, if somebody cuts the knot.", fail: "They need to see it in writing, and will stand aside but not help."}
    secret: The men asked to be bound. They go on dying so that their younger brothers will not be called up.
    hints:
      - The battalion's home town has had no call-up papers for a year, and thinks itself lucky.
      - The oldest stitches in each man are clumsy, as if he had put them in himself.
    ending: >-
      The men will refuse only on a promise that the boys stay home, and it is not in the party's gift. $agent could forge the
      order, and wants the surgeon's notes in exchange. The Society has uses for staff who cannot say no.
    thread: A few of the battalion of $timeline did not come apart, and are walking home across the worlds.
finales:
  - title: The workshop
    place: {name: Number Four Dressing Station, about: "A brewery cellar, with hooks, ice and a dynamo."}
    clue: The baskets all go down the ramp at $place, and the men all come up the stairs.
    read: >-
      Everything is sorted by size. A black thread runs in through the door, through eyelets and over pulleys, thousands of turns
      of it, to a figure stooped over the table. Two of its hands are sewing, two are tying off, and two are stroking the
      patient's hair. One more is held up to ask for quiet.
    text: >-
      $villain calls every piece by its first name, and says that not one has been lost. The surgeon will not be stopped while
      there is a boy on the table, and there always is. The knot is under the apron. When it is cut, a sound goes along the whole
      front, of eight hundred men breathing out.
    maps: [laboratory, dungeon]
    foes:
      - {like: Zombie, name: Orderly, attack: Stretcher pole, abilities: [Stitches hold, Dirty needle]}
      - {like: Rat Swarm, name: Hands, attack: Fingernails, icon: hand, abilities: [Up the tunic]}
    tactics: The surgeon wades in with every arm, taking care not to spoil anything useful. The orderlies hold Heroes still.
    goal: defeat-leader
  - title: The demonstration
    place: {name: The Château Lawn, about: "The grounds of headquarters, with a trench dug for show and chairs for the staff."}
    clue: The general is to see a platoon killed and mended at $place, before luncheon.
    read: >-
      There is an awning, and a band. Thirty men stand in front of a machine gun, at ease. Beside an operating table waits
      something very tall in a cape, with too many shoulders. A general with a plate on his knee says that they may carry on.
    text: >-
      $villain believes that if the army adopts the method no one need ever be lost again. The platoon is ordered to remove the
      party, and obeys as badly as it can. The staff take it all for part of the show. When the knot is cut, the general repeats
      his order, and everybody waits to hear the answer.
    maps: [ruin, forest-clearing]
    foes:
      - {like: Soldier, name: Demonstration Rifleman}
      - {like: Shambler, name: Much-Mended Men}
    tactics: The surgeon goes for whoever has hurt one of the men. The riflemen keep their distance, and stop when the surgeon falls.
clues:
  - The battalion draws no coffins and no replacements, but $villain has signed for ninety miles of surgical silk.
  - None of the men can say the word no. They say "as you like" and "mustn't grumble", and their eyes water.
  - When the surgeon coughs, every man in the line puts a hand to his chest.
handout:
  title: A field postcard
  text: >-
    *Cross out what does not apply.* I am quite well. I am quite well. I have been wounded and am quite well. I have been
    **killed** and am quite well. I hope to be home soon. *Nothing is crossed out. It is signed in three handwritings.*
complications:
  - The gas alarm sounds, and the party are the only people for a mile who need masks.
  - A soldier's new hand recognises a Hero, and will not let go.
  - A military policeman wants to know why such complete people are not in uniform.
treasure:
  - {name: A yard of black suture, about: "It closes any wound at once. For a day the patient finds it very hard to refuse a request."}
  - {name: An officer's whistle, about: "Everyone who hears it takes one step forward before they can think."}
  - {name: A tin of fifteen identity discs, about: "Shaken at night, it rattles once for each person nearby who is in danger of dying."}
