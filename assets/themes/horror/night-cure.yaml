titles: [The Rest Cure, Nobody Dies at Hochwald, A Marked Improvement]
timeline:
  names: [Hochwald, The Canton of Sankt Orsola, Weissenthal]
  setting: An alpine resort of balconies and blankets, where the rich of a continent come to cough
  technology: -1
  magic: 1
  security: 1
briefing: >-
  Consumption is beaten in $timeline sixty years from now, by a doctor who never got over her mother's death at a certain
  sanatorium. The mother has just been pronounced cured. So has every patient in the place, and four hundred of them go home
  tomorrow, to every capital on the map. After that our surveys show the cities getting quieter. The Preservation Society does not
  mean to let the train leave. Go up as patients, and find out what the treatment is.
change: >-
  $villain, the medical director, lost nine patients in ten for thirty years, and then found something in the glacier that had
  been dying for six thousand and had not finished. Its blood stops the disease where it stands. The cured must be topped up from
  the healthy, and the course becomes permanent with tomorrow's last injection.
society: >-
  $agent has laid charges in the snowfield above. The avalanche will take the sanatorium and its four hundred, and the village
  under it, where their children are lodged. One child is to be got out first.
bonus: The village is not buried and the train carries nothing hungry
ally:
  role: Funicular driver
  wants: To know why the village girls who go up to work never ride down
  faction: The village
  notes: Weighs every car, as the rules require. The cured weigh eleven pounds less each week, and look better.
  icon: mountain-road
witness:
  role: Night sister
  wants: To be relieved, after ninety nights on duty
  faction: The sanatorium staff
  notes: Wears a high starched collar and eats raw liver. Has been giving blood in place of the youngest maids.
  icon: nurse-female
villain:
  role: Medical director
  wants: Never to sign another death certificate
  faction: The sanatorium staff
  notes: Took the first dose personally, as an honest doctor should. Remembers all three thousand who died here, by bed.
  icon: syringe
boss: {like: Vampire Countess, attack: Lancet, icon: syringe, abilities: [Lie still, A small sample]}
openings:
  - title: The down car
    place: {name: The Funicular, about: "A steep little railway, with two cars that pass at the middle."}
    read: >-
      Halfway up, the other car slides by, loaded with laundry hampers. A hand comes out of one and takes hold of your window
      frame. It is as white as lard. The cars are still moving, and the girl is being drawn out over the gorge, and she does not
      have the strength to scream.
    text: >-
      She is Resi, a chambermaid, with a rubber tube still tied into her arm. $ally throws the brake and helps to get her in. She
      has about half her blood, and says that it is an honour to be asked, and that the ladies are always so grateful. The other
      hampers hold only sheets, all spotless, and all sucked through in one place.
    checks:
      - {name: Haul her in, skill: athletics, pass: "She lives, and gives the party her pass key.", fail: "She lives, but the Hero's luggage and papers go into the gorge."}
      - {name: Treat her, skill: knowledge, complex: true, pass: "One success: she has been bled daily, by an expert. Three: under the needle marks are others, from someone who could not wait.", fail: "She faints, and can say no more until tomorrow."}
  - title: The cure terrace
    place: {name: The South Balcony, about: "A long veranda, where the deck chairs have all been turned to face the wall."}
    read: >-
      It is dusk, and twenty below. Four hundred people in evening dress are strolling on the terrace with bare shoulders, and the
      snow settles on them and stays. A little girl, up for visiting hour, trips and skins her knee. Every conversation stops. Her
      mother is kneeling over her, quite still, with a handkerchief that she is not using.
    text: >-
      The child is Marta, who will find the real cure. Her mother is holding on by a thread, and the others are drifting closer.
      $ally, who brings the visitors up, asks the party under the breath to pick the girl up and walk, and on no account to run.
      Afterward the mother thanks them through a shut door, and begs them not to bring her again.
    checks:
      - {name: Walk her to the car, skill: influence, pass: "The crowd parts, with polite remarks. The mother will help the party if she can.", fail: "Somebody licks the Hero's sleeve. The party is noted, and given rooms without bolts."}
      - {name: Look at the patients, skill: observation, pass: "They breathe only in order to speak. Each has nine needle marks, and a tenth ringed in ink.", fail: "The Hero meets a gaze, and loses a quarter of an hour."}
meetings:
  - title: The linen room
    place: {name: Ward Nought, about: "A basement ward that is not on the plan, with twenty cots and a gutter in the floor."}
    clue: The kitchen sends twenty beefsteaks a day down to $place, where there are said to be only boilers.
    read: >-
      Twenty village girls lie in a row, each with a tube that goes up through the ceiling. Little bells hang above them, with
      room numbers. One rings. A grey-faced nurse looks along the cots, shakes her head at each, and rolls up a sleeve.
    text: >-
      $witness believed in it for the first month. Until the tenth dose the thing can be undone, by one full day of sunlight on
      the terrace, and the patient is then exactly as ill as before. The sister has the key to the shutters. None of the patients
      has been told what the tenth dose does, or what is at the other end of the tubes.
    checks:
      - {name: Get the girls on their feet, skill: knowledge, pass: "All twenty can be moved, and the bells ring on unanswered.", fail: "Fifteen can. A Hero must give blood to save the rest, and is light-headed for an hour."}
      - {name: Take the case notes, skill: sneak, pass: "They hold proof enough for any patient who is willing to read.", fail: "The party gets them, and a porter sees who did."}
  - title: The plates
    place: {name: The Röntgen Room, about: "A lead-lined cabinet, with the sanatorium's newest marvel."}
    clue: The night sister takes every break in $place, because its door is the thickest.
    read: >-
      Glass plates glow along the wall, one chest after another. In the first the lungs are in rags. In the next, something like a
      root has begun to darn them. By the ninth it has filled the ribs, and has a shape, curled up with its knees to its chin.
    text: >-
      $witness has been keeping the series. The tenth dose wakes what is growing, and after that the patient is only its manners.
      Before then, a day of sun kills it and leaves the consumption. The sister has tried this on one volunteer, who died three
      weeks later, warm and very thankful. The serum is drawn fresh from something in the ice.
    checks:
      - {name: Rig the apparatus as a lamp, skill: technology, pass: "It can be carried, and one flash of it makes the cured recoil.", fail: "It works once, and burns the hand that holds it."}
      - {name: Find the director's plate, skill: observation, pass: "It shows ten doses, and that the doctor's own heart is somehow still fighting.", fail: "The plate is missing, and the Hero's own has been taken already."}
parleys:
  - title: The snowfield
    place: {name: The Weather Hut, about: "A cabin on the ridge, under a cornice as big as a cathedral."}
    clue: A mountaineer has had forty crates hauled to $place, and asks everyone to speak softly.
    read: >-
      Wires run out from the hut in all directions and vanish under the snow. Far below are the lit windows of the sanatorium, and
      below those the roofs of the village. Your host whispers that there is cocoa, and that it would be best not to stir it.
    text: >-
      $agent has walked through this world's capitals as they will be in ten years, and describes the silence. The plunger goes
      down when the train whistles. The agent requires only that no one with ten doses leaves, and that one patient, Marta's
      mother, dies where her daughter can see. Nothing will move the agent on the second point except evidence that the girl would
      do it anyway.
    checks:
      - {name: Argue for a living reason, skill: influence, steps: 1, pass: "The agent concedes that a mother who chose to die might serve, or one who lingered for years.", fail: "The agent agrees only to ring the village bell five minutes before."}
      - {name: Move the charges, skill: outdoors, pass: "The slide will miss the village, and take the railway.", fail: "The party shifts half, and starts a small slide that costs an hour."}
  - title: One ticket
    place: {name: The Children's Pension, about: "A village boarding house, with sixty small pairs of boots in the porch."}
    clue: An aunt or uncle whom nobody has heard of has come to $place, to take one child on a treat.
    read: >-
      Sixty children are making paper chains for their parents' homecoming. One has been buttoned into her coat, and will not go
      without her friend. The visitor is crouching in front of her, explaining that there is only the one seat.
    text: >-
      $agent must have Marta out of the valley by morning, and cannot take another without changing the record. Out of her
      hearing, the agent explains about the snow. The girl has a notebook in which she has been recording her mother's symptoms,
      and has very nearly worked it out. She will not leave while the party tells her not to.
    checks:
      - {name: Use the child as a shield, skill: influence, pass: "While she stays, the agent dare not fire. The agent says that this is despicable, and deals.", fail: "The agent agrees to wait, and comes back for her with chloroform."}
      - {name: Read the notebook, skill: knowledge, pass: "She has noticed that a mould from the cheese cellar slows the cough. It is the real cure, sixty years early.", fail: "It is in a private code, which she will explain for a promise."}
fights:
  - title: The impatient
    place: {name: The Winter Garden, about: "A palm court with a string trio, and black paint on all the glass."}
    clue: The party has been sent a card for a little supper at $place, with no mention of what is being served.
    read: >-
      The table is laid with napkins and nothing else. A baroness says that the portions here are so small, and that it all tastes
      of rubber. She says that you look wonderfully well. The trio puts down its instruments and locks the doors.
    text: >-
      These few have guessed the truth and like it. Breaking the painted glass lets in enough light, even from the moon on snow,
      to make them flinch. The baroness carries a list of the households, schools and regiments that each of them means to begin
      with.
    maps: [mansion]
    foes:
      - {like: Cellar Ghoul, name: Private Patient, attack: Manicured nails, icon: vampire-dracula, abilities: [Cold hands]}
      - {like: Vampire Spawn, name: Convalescents}
    tactics: They go for whoever is bleeding, and get in each other's way. They have never been hit before, and take it badly.
  - title: Early trials
    place: {name: The Patients' Cemetery, about: "Three thousand numbered crosses, and a new row with iron lids."}
    clue: The first people to be treated were discharged to $place, and the sexton wants danger money.
    read: >-
      Somebody is coughing. It is a small, dry, patient sound, and it comes from under your feet. Then another takes it up, and
      another, all down the new row. One of the lids has been worn through from beneath.
    text: >-
      These had the wrong dose, and can neither heal nor stop. They still wear their number tags. The last to fall is able to
      speak, and asks to be left on top of the snow, facing east. At sunrise that works.
    maps: [graveyard]
    foes:
      - {like: Zombie, name: Trial Subject}
      - {like: Mummy, name: Case One, attack: Bandaged hand, abilities: [Contagion, Loose dressings]}
    tactics: The subjects crawl toward warmth. Case One winds a Hero in dressings and tries to put them to bed.
  - title: The hiring
    place: {name: The Village Street, about: "Steep wooden houses, each with a new roof paid for by a daughter's wages."}
    clue: The sanatorium needs forty more maids for the train, and is sending porters down to $place to get them.
    read: >-
      A white sleigh is going from door to door. The porters have a list, a purse and a roll of canvas straps. A father is trying
      to give back the money. One of the dogs in the traces stands up on its hind legs to see over the gate.
    text: >-
      The forty are provisions for the journey. If the porters are beaten, the village finds its courage, and will carry patients,
      open shutters or leave the valley as the party asks. The list is in the director's writing, with a note to take no more than
      a pint from any under twelve.
    maps: [street]
    foes:
      - {like: Guard, name: Porter, attack: Strap, icon: first-aid-kit}
      - {like: Moor Werewolf, name: Rescue Dog, icon: hound}
    tactics: The porters keep together and try to take Heroes alive. The dog goes for anyone who runs.
twists:
  - title: The donor
    place: {name: The Ice Chamber, about: "A blue cave in the glacier, with a bed, a pump and a visitor's chair."}
    clue: A heated pipe runs from the dispensary up into the glacier, to $place.
    read: >-
      It is very small and brown, and has been here since before the wheel. Only its head and one arm have been chipped free. A
      needle is taped into the arm. Its eyes move to you, and then to the pump, and then to you again, and a tear runs down and
      freezes.
    text: >-
      It was a woman, who caught this thing and walked up here alone so that her people would be safe. She has been awake for all
      of it. She knows some words now, from $villain, who sits and confesses to her. Everything grown from her blood dies if she
      does, and she has been asking for six months. The four hundred would be consumptives again by morning.
    checks:
      - {name: Understand her, skill: knowledge, pass: "She needs only the roof broken at sunrise. The director, who has had ten doses, will outlast her and must be stopped first.", fail: "The party gathers that she wants the sun, but not what will follow."}
    secret: The thing in the ice is no monster. She buried herself to end the contagion, and her death would undo every dose.
    hints:
      - The serum bottles are labelled with a word that the director heard in the glacier. In the old tongue it means please.
      - All the cured have begun to dream of walking uphill, alone, away from a fire.
    ending: >-
      Breaking the roof frees her, and sentences four hundred people without asking them. Asking them takes time, and some will
      run. $agent watches from the ridge with one hand on the plunger, and will be content with sunrise.
    thread: A crate of serum was sent from $timeline to a colleague abroad, and was frozen before its source died.
  - title: The committee
    place: {name: The Library, about: "A room of unread novels, where the patients' committee meets after midnight."}
    clue: Marta's mother has slipped a note into the laundry, asking the party to come to $place.
    read: >-
      Thirty of the cured sit round the walls, each tied to a chair by a dressing-gown cord. They have done it to one another so
      that you will feel safe. A woman with a child's drawing in her lap says that they have taken a vote, and need someone who
      can touch the shutters.
    text: >-
      Most of the patients know. They have agreed to take the sun and go back to dying, and have told $villain, who has diagnosed
      hysteria and will give the tenth dose by force. They cannot disobey the director's voice. The mother asks one thing, which
      is whether her daughter turns out all right.
    checks:
      - {name: Answer her, skill: influence, pass: "She laughs for the first time in a year, and will hold the rest to their vote.", fail: "She does not quite believe it. Some of the thirty slip away before morning."}
    secret: The patients have voted to give up the cure. It is their doctor who will not let them die.
    hints:
      - The patients are writing a great many long letters, for people who expect to be home tomorrow.
      - Someone on the inside has been scratching the black paint off the windows, and burning their fingers to do it.
    ending: >-
      They walk out on to the terrace at dawn, if the party opens the doors. The Guild's medicine could then save every one, and
      there would be no orphan to save the millions. $agent will overlook any number of cures but the mother's.
    thread: A doctor in $timeline has spent her life finding out who could have saved her mother, and has the party's names.
finales:
  - title: The tenth dose
    place: {name: The Great Theatre, about: "A tiled operating hall, with four hundred syringes laid out on trays."}
    clue: All patients are to attend at $place before dawn, with their left sleeves rolled.
    read: >-
      The queue goes round the gallery and down the stairs, and nobody in it is moving a muscle. Under the lamp, someone in a
      white coat is holding a syringe to the light. The face is the kindest that you have ever seen. It asks which of you would
      like to see them die instead, and offers to fetch a chair.
    text: >-
      $villain describes, exactly, how each will end without the serum, and every word is true. The queue cannot move until the
      director falls. There is a crank on the wall that opens the roof, and the sky is turning grey. What has been growing in the
      doctor's chest comes out toward the end.
    maps: [laboratory]
    foes:
      - {like: Repo Surgeon, name: House Surgeon, attack: Bone saw, icon: scalpel}
      - {like: Vampire Spawn, name: Completed Cases}
    tactics: The director orders the strongest Hero to lie still, and bleeds the weakest. The surgeons guard the trays.
    goal: defeat-leader
  - title: The sleeper
    place: {name: The Valley Viaduct, about: "A high stone bridge, where a train with painted windows waits for its signal."}
    clue: The patients are being put aboard early, at $place, and will have their last injection on the way.
    read: >-
      The carriages stand in the dark with frost on the inside of the glass. Each bears the name of a capital. Someone is walking
      down the line with a black bag, tapping on the windows and asking how we are feeling. Far above you, the snow creaks.
    text: >-
      $villain means to be gone before sunrise, and has not yet begun the round. The driver will whistle when the director gives
      the word, and the whistle brings down the mountain. If the party wins, the train is left standing in the open, facing east,
      with its blinds in their hands.
    maps: [bridge]
    foes:
      - {like: Guard, name: Porter, attack: Strap, icon: first-aid-kit}
      - {like: Cellar Ghoul, name: Private Patient, attack: Manicured nails, icon: vampire-dracula, abilities: [Cold hands]}
    tactics: The porters hold the line while the director walks along the parapet and takes the party from behind.
clues:
  - $villain has not been seen by daylight since the spring, and puts it down to overwork.
  - The sanatorium was built for sunbathing, and has just spent a fortune on shutters.
  - Every patient has had nine injections, and the tenth is kept under a different key.
handout:
  title: Rules for patients
  text: >-
    1. Rest by day. 2. Mirrors excite the nerves, and have been removed. 3. Some **thirst** is a sign of recovery. Ring, and do
    not go looking. 4. Visits from children are limited to ten minutes, *with an attendant between you*.
complications:
  - A Hero develops a small cough, and the staff become very attentive.
  - The cable of the funicular ices over, and the only way down is a toboggan meant for coffins.
  - Somebody has a nosebleed in a crowded corridor.
treasure:
  - {name: A pocket sun lamp, about: "It gives one minute of true daylight, and takes a day on a windowsill to fill again."}
  - {name: One ampoule of serum, about: "It holds a dying person exactly as they are for a day. Nobody should be given a second."}
  - {name: A clinical thermometer, about: "Pointed at anyone, it shows whether they are alive, which is not always the expected answer."}
