titles: [The War That Missed the Post, Print Another Regiment, All Quiet on Cinder]
timeline:
  names: [Cinder, The Ashfall Front, Outpost Ninety]
  setting: A worthless asteroid, fought over by two armies who are printed afresh each morning
  technology: 3
  magic: -2
  security: 2
briefing: >-
  The war ended forty years ago everywhere but $timeline. The armistice was sent there, and signed for, and they are still at it.
  Both sides print their soldiers, so the same two thousand people have been killed most days since. They should have gone home
  and had grandchildren, some of whom we need. The Preservation Society is about to close the account. Here is a second copy of the
  armistice. See that it is read out.
change: >-
  $villain, the provost marshal, signed for the armistice on the evening after ordering a charge that killed the whole regiment.
  Peace would have made that the last day, and pointless. So it stays in a pocket until the hill has been taken.
society: >-
  Printed soldiers are copies, in the Society's view, and the originals are long dead. $agent will melt both printers and the
  patterns in them, let tomorrow's battle use up what is left, and find other grandparents.
bonus: Both armies are alive when the ceasefire sounds
ally:
  role: Private, 14,000th printing
  wants: To find out what the second day of anything is like
  faction: The Blue army
  notes: Is nineteen, and believes that the war began last week. Has survived since yesterday by accident, and met the replacement.
  icon: brodie-helmet
witness:
  role: Salvage orderly
  wants: To stop recognising the faces
  faction: Neither army
  notes: Has never been killed, and so is sixty-one. Collects the dead of both sides for the printers, and tidies their hair first.
  icon: wheelbarrow
villain:
  role: Provost marshal
  wants: To take Hill Four, so that it will all have been for something
  faction: The Blue army
  notes: Has never been reprinted, and is held together by braces and drill. Shoots rumours of peace as desertion.
  icon: gavel
boss: {like: Hanging Judge, attack: Marshal's baton, icon: rank-3, abilities: [Arrest field, Summary sentence]}
openings:
  - title: The same shell as yesterday
    place: {name: The Blue Trench, about: "A trench worn so deep by boots that the ladders have been lengthened twice."}
    read: >-
      Young soldiers in spotless uniforms are telling each other that it will be over by the weekend. A whistle blows, and up they
      go. One stays behind, filthy and shaking, and grabs your arm, and says that a shell lands just here in about five seconds.
    text: >-
      $ally saw the whole battle yesterday from under a dead mule-robot, and today's is the same to the second. The private can lead
      the party through it like a dance. Reading the armistice aloud does nothing: the helmets bleep out any word for peace, unless
      it comes over the marshal's own channel.
    checks:
      - {name: Follow the steps through the barrage, skill: athletics, pass: "The party crosses untouched, and drags two soldiers clear.", fail: "They arrive deafened, and are posted as deserters."}
      - {name: Examine a helmet, skill: technology, pass: "The censor was added forty years ago, on the provost's authority.", fail: "It bleeps the Hero's own name for the rest of the night."}
  - title: Surplus to establishment
    place: {name: The Punishment Wall, about: "A slab behind the lines, with a groove worn in it at chest height."}
    read: >-
      A soldier is tied to a post, and a firing squad is taking aim. The third rifle from the left is held by the same soldier. Both
      have noticed. The sergeant says that the army cannot have two of anybody, and raises his arm.
    text: >-
      $ally was presumed dead and reprinted, then walked back in. The party can bluff, snatch or overrule. The private has seen
      the far side of the ridge, where the old helmets are dumped, and says that the heap is higher than the hill. Any mention of the
      armistice comes out as a bleep. Only the marshal's channel is uncensored.
    checks:
      - {name: Pull rank on the sergeant, skill: influence, pass: "He takes them for staff officers, and gives them a pass for the whole front.", fail: "The squad fires high on purpose, and everyone has to run."}
meetings:
  - title: The night shift in no man's land
    place: {name: The Orderly's Hut, about: "A shack between the lines, built of rifle butts, with a window box."}
    clue: A lantern moves about between the trenches after dark, and goes home to $place.
    read: >-
      The first grey hair that you have seen on this rock belongs to someone pushing a barrow. They greet your guide by name, and
      ask after a bad knee. Inside the hut are thousands of letters home, in bundles, all beginning the same way.
    text: >-
      $witness saw the courier land forty years ago, and saw who signed. The orderly told people for the first few years, but they
      were always dead by evening. The marshal's baton opens a channel to every helmet on both sides. The letters would prove the
      date to anyone, since each soldier has written thousands.
    checks:
      - {name: Help with the night's round, skill: athletics, pass: "The orderly shows them a safe path to anywhere on the front.", fail: "A flare catches them, and they learn the path at a run."}
  - title: Raw materials
    place: {name: The Hopper, about: "The chute behind the barracks, where yesterday's army becomes tomorrow's."}
    clue: Both armies' carts go to the same place at night, which is $place.
    read: >-
      Blue uniforms and red lie together on the belt. An old orderly is walking beside it, taking something out of each breast
      pocket and saying goodnight. Farther on the belt divides in two, and nobody is checking which way anyone goes.
    text: >-
      The two armies have been made of each other for decades. $witness can stop the belt for one night, which will halve tomorrow's
      battle, but has never dared, in case it is not started again. The orderly knows that the marshal has the first armistice, and
      that the marshal's baton can speak to every helmet.
    checks:
      - {name: Copy the soldiers' patterns, skill: technology, steps: 1, pass: "All two thousand fit in a pocket, safe from whatever happens to the printers.", fail: "There is time for one company only, and the party must choose it."}
parleys:
  - title: Writing off stock
    place: {name: The Pattern Store, about: "A cold vault with two thousand drawers, each holding one person's recipe."}
    clue: An auditor has been putting red stickers on everything in $place.
    read: >-
      Each drawer has a name and a photograph. A visitor is going along them with a trolley of thermite, and has got as far as the
      letter M. They ask you to keep your voices down, though they could not tell you why.
    text: >-
      $agent will fire the charges after the dawn printing, and holds that nobody can be killed who has already died fourteen
      thousand times. If a ceasefire holds, the soldiers would serve as grandparents after all, forty years late. The agent must
      first be satisfied that they are people.
    checks:
      - {name: Let the private make the case, skill: influence, pass: "The agent asks one question too many, learns the name of a dog, and agrees to wait.", fail: "The agent will wait only until the first shot of the morning."}
  - title: A view of the battle
    place: {name: The Staff Balcony, about: "An armoured terrace for visiting generals, of whom there have been none."}
    clue: Somebody watches the battle every day from $place, and times it.
    read: >-
      From here it looks like a tide going in and out. The one spectator murmurs each explosion just before it comes, and turns a
      page. You are told that the boy by the wire is about to call for his mother, and he does.
    text: >-
      $agent has watched for thirty days and thinks that ending it, by any means, is the only decent act left. The printers will be
      melted tomorrow. The agent tried the armistice already, and saw a whole company shot for hearing it. It must come from the top,
      to everyone at once.
    checks:
      - {name: Study the agent's timetable, skill: knowledge, pass: "There are ninety seconds at dawn when no gun is loaded. The party knows which.", fail: "It is too much to take in, and the agent will not lend it."}
fights:
  - title: The mail boat
    place: {name: The Courier's Wreck, about: "A dispatch ship in a crater, shot down while leaving."}
    clue: A ship with a white flag painted on it lies at $place, and is out of bounds to both sides.
    read: >-
      The little ship has a hole in it, in the back. Forty-year-old bunting trails from the hatch. Sentries stand round it facing
      outward, under orders never to turn and see what they are guarding.
    text: >-
      The receipt book is in the cockpit, signed by $villain. So are two thousand tickets home, without dates, and a crate of
      sparkling wine. A sentry who is made to turn round sits down and takes off the helmet.
    maps: [ruin, canyon]
    foes: [{like: Orbital Marine, name: Provost Guard}, {like: Sentry Turret, name: Perimeter Gun}]
    tactics: The guards will not look toward the wreck, so anyone who gets behind them has a moment's peace.
  - title: Misprints
    place: {name: The Old Saps, about: "Abandoned tunnels under the hill, where faulty soldiers are dumped."}
    clue: The printers are wearing out, and what they get wrong is sent down to $place.
    read: >-
      Something is drilling in the dark, left, left, left. It has a corporal's stripes on several of its arms. It asks for the
      password out of the side of its neck, and others come shuffling up behind, keen as mustard.
    text: >-
      One printing in ten now comes out like this, and in a year they all will. They only want an order to stand easy, and obey it
      once their corporal is down. They have no helmets, so they can hear the armistice, and will carry a copy anywhere underground.
    maps: [cave]
    foes: [{like: Duct Stalker, name: Misprinted Corporal, attack: Several bayonets}, {like: Acid Spitter, name: Unset Private}]
    tactics: They come out of side tunnels in a parody of good order, and try to take a prisoner.
  - title: The summit of Hill Four
    place: {name: Hill Four, about: "A heap of slag, forty feet lower than when the war began."}
    clue: Nobody has ever reached the top of $place, or been told what is there.
    read: >-
      The last few yards have no footprints. On top is a survey peg, and a view of some more slag. Then flares go up on the Red side,
      and you hear a thousand people being told that the enemy has taken the hill.
    text: >-
      The party need only last until the Reds run out of orders, having none for this. Their captain then comes up under a
      handkerchief. She has never set eyes on her own general, and will stop the moment that the Blues do.
    maps: [canyon]
    foes: [{like: Soldier, name: Red Rifleman}, {like: Boarding Party, name: Red Stormers}, {like: Orbital Marine, name: Red Sergeant, late: true}]
    tactics: They attack straight up the slope, bravely and by the manual, as they do every day.
    goal: hold-out
twists:
  - title: The enemy commander
    place: {name: Red Headquarters, about: "A bunker exactly like the Blue one, with the dust of decades on its chairs."}
    clue: A telephone wire runs under the battlefield from the Blue command to $place.
    read: >-
      There is nobody here. The maps have rotted off the walls. On the general's desk a telephone lies off its hook, next to a
      microphone, and out of it a tired old voice is giving the Red army its orders for the morning.
    text: >-
      The Red staff went home on the day of the armistice. $villain has commanded both sides ever since, and could have taken the
      hill at any time. Each night the marshal strengthens the defence just enough, because after the victory would come the list of
      the dead, and the letters to write.
    checks:
      - {name: Pick up the telephone, skill: influence, pass: "The marshal listens, and will not appeal to the Reds for help at the end.", fail: "The marshal says that there is no one on this line, and shells the bunker."}
    secret: $villain commands both armies, and makes sure that neither can win.
    hints:
      - Red orders and Blue orders misspell the word manoeuvre in the same way.
      - On the one day that the marshal had a fever, neither side attacked.
    ending: >-
      The armistice is read, and two thousand people ask whose fault it was. They will tear $villain apart if told. The marshal asks
      only for time to write to every family first. $agent would like a tidy execution for the file.
    thread: $villain has two thousand letters to deliver, forty years late, and has asked for an escort.
  - title: They voted
    place: {name: The Regimental Canteen, about: "A dugout with a piano, and a loose board behind it."}
    clue: Every soldier has an odd feeling about the piano in $place.
    read: >-
      Behind the board is a ration tin, and in the tin a sheet of paper with two thousand signatures, Blue and Red. Your guide's is
      near the top. It says that the undersigned have heard the news, and request not to be told again.
    text: >-
      The armistice was read out once, thirty years ago, when $villain weakened. The soldiers learned that a print lasts only a few
      weeks away from the machines, and chose one endless day over that. The marshal has kept the secret for them since. Nobody
      asked them twice, and medicine has had thirty years to improve.
    checks:
      - {name: Work out how to make a print last, skill: technology, pass: "One slow printing, using up the machines for good, would give each a full life.", fail: "It would give each about ten years."}
    secret: The soldiers once heard the armistice and voted to forget it, because their printed bodies would not last at home.
    hints:
      - The private's fingernails have begun to go soft, after only two days.
      - The wall calendar in the barracks has one week, thirty years ago, in which no ammunition was drawn.
    ending: >-
      The party can announce the peace, or the peace and its price, and hold a second vote. $ally will speak for going home. Some
      will want to keep the printers and their morning, without the guns, and $agent will have to be talked into leaving them that.
    thread: Some soldiers of $timeline are still printed every day, and a warlord has heard of an army that cannot run out.
finales:
  - title: Court martial
    place: {name: The Command Bunker, about: "Rooms of sand tables, each with the same hill."}
    clue: The party has been summoned to $place, to be tried for spreading peace.
    read: >-
      A very old officer sits bolt upright in a cage of leg braces, with a baton across the desk. The corner of a yellow envelope
      shows at the breast pocket. You are asked how you plead, and told in the same breath that it has been noted.
    text: >-
      $villain allows the accused one speech, and is visibly hurt by a good one. Then sentence is passed. The baton has a switch in
      its end, and whoever holds it is heard in every helmet. Have a player read the armistice aloud.
    maps: [dungeon]
    foes: [{like: Orbital Marine, name: Provost Guard}, {like: Soldier, name: Firing Party}]
    tactics: The marshal holds one Hero at a time in the arrest field, for the firing party. All of them obey whoever has the baton.
    goal: defeat-leader
  - title: The big push
    place: {name: The Slag Bridge, about: "The one crossing of the chasm below the hill, rebuilt every night."}
    clue: Tomorrow the marshal will lead the attack in person, across $place.
    read: >-
      The sun comes up like a welding torch. Behind you, a thousand soldiers are waiting for the whistle. In front, a bent figure in
      full dress is walking out onto the bridge with a few guards, and has the whistle in its teeth.
    text: >-
      $villain knows that it is nearly over, and has ordered the reactors of both armies to be carried into the charge. Nobody will
      move until the whistle, and the marshal will not blow it with the way blocked. The baton can then give a different order.
    maps: [bridge]
    foes: [{like: Orbital Marine, name: Colour Sergeant}, {like: Ship's Engineer, name: Pioneer}]
    tactics: The marshal advances at a walk and never takes cover. The sergeants try to keep ahead and take the blows.
    goal: defeat-leader
clues:
  - $villain is the only officer on the rock who has grown old, and touches one breast pocket whenever the post is mentioned.
  - No supply ship has called for forty years. Everything here, the rations too, is made from the day before.
  - Hill Four has no ore, no view and no use. It was chosen because of a smudge on a map.
handout:
  title: Instrument of armistice
  text: >-
    To all ranks of both fleets. **It is over.** Firing will cease on the reading of this notice. Nobody has won. Leave your weapons
    where they are, and bring your mugs. *Transport is on its way, and your families have been told to expect you.*
complications:
  - A soldier whom the party saw die an hour ago comes up and introduces himself.
  - A printer takes a Hero's measurements, and tomorrow's army will have one of them in it.
  - A shell that has fallen on the same spot daily for forty years is, today, a little late.
treasure:
  - {name: A censor's helmet, about: "Its wearer cannot hear one word of their choice, nor be harmed or charmed by it."}
  - {name: A field printer's last cartridge, about: "It makes one copy of anything that fits in a mess tin. The copy lasts a fortnight."}
  - {name: A white handkerchief, about: "It has been through fourteen thousand battles without a mark. People hesitate to shoot at it."}
