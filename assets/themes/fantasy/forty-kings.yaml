titles: [Whoso Pulleth, Forty Rightful Kings, The Loose Sword]
timeline:
  names: [Caer Ambrey, Lothmark, The Realm of the Stone]
  setting: An island of quarrelling shires, waiting for the one ruler who can draw a sword from a stone
  technology: -2
  magic: 1
  security: -1
briefing: >-
  In the record of $timeline, a goose girl called Wren draws the sword from the stone and gives the island fifty years of peace.
  She drew it on Monday, as she should. So did the next person in the queue. There are now forty rightful monarchs, each with a
  sword and the beginnings of an army, and all are coming to be crowned tomorrow. The Preservation Society intends to reduce the
  number. Get the island down to one crown without a war.
change: >-
  $villain, marshal of the free companies, saw that fifty years of peace would beggar six thousand soldiers. The marshal had the
  true sword's socket bored out and forty copies forged, and feeds them up through the stone from a tunnel. Every claimant has
  since hired a company.
society: >-
  The record has one monarch and no rivals. $agent has arranged a feast of reconciliation for the other thirty-nine, in a hall
  with one door. Most of them are farmhands, and the youngest is seven.
bonus: All forty claimants live
ally:
  role: Keeper of the queue at the stone
  wants: To see the thing done fairly, after nineteen years of handing out tickets
  faction: The Wardens of the Stone
  notes: Knows all forty claimants by name, and is the only person whom all of them trust. Has never had a try.
  icon: ticket
witness:
  role: Journeyman swordsmith
  wants: Credit for the best work of a lifetime, without being hanged for it
  faction: The Cutlers' Company
  notes: Could not resist putting a tiny maker's mark under each hilt.
  icon: anvil
villain:
  role: Marshal of the free companies
  wants: A small, steady war that will see six thousand old soldiers into their graves fed
  faction: The free companies
  notes: Was paid off after the last peace with a ribbon, and buried two hundred comrades that winter. Wears the ribbon.
  icon: visored-helm
boss: {like: Mister Severance, attack: Forty-first sword, icon: visored-helm, abilities: [Old campaigner's cut, Backhand]}
openings:
  - title: Next, please
    place: {name: Stone Yard, about: "A churchyard trodden to mud, with a boulder in the middle and a rope to keep the queue straight."}
    read: >-
      A shaft of sun strikes the stone, and a baker draws the sword from it with a note like a bell. He weeps. The crowd gives a
      tired cheer. Behind him, with a small grinding noise, another hilt rises out of the rock, and two hundred people rush the
      rope.
    text: >-
      The baker is the fortieth, and will be trampled unless somebody acts. Afterward $ally closes the yard, pockets the ticket
      roll and asks for help. The new hilt sinks out of sight again. Wren, who was first, has gone back to her geese with her
      sword under her arm, and supposes that there was a mistake. Each claimant was offered soldiers on credit within the hour.
    checks:
      - {name: Hold back the crowd, skill: athletics, pass: "Nobody is hurt, and the baker promises the party a shire each.", fail: "The baker is saved, but a Hero's pack is lost under two hundred pairs of boots."}
      - {name: Examine the stone, skill: observation, complex: true, pass: "One success: the slot smells of goose grease. Three: a draught comes up it, with lamp smoke on it.", fail: "A warden fines the Hero for touching it without a ticket."}
  - title: Right of way
    place: {name: Kingsford, about: "A ford one cart wide, on the only road to the coronation."}
    read: >-
      Two royal processions have met in the middle of a river. One king is on a plough horse and the other is in a wheelbarrow.
      Each holds up the one true sword, and neither will back up. On both banks, hard-faced men in old armour are stringing their
      bows.
    text: >-
      The kings are brothers, Hob and Wat, and would love an excuse to stop. Their hired captains keep whispering about honour.
      $ally stands knee-deep between them, trying to settle it by ticket number, and will gladly tell any helper how the forty
      came about. The captains, supposedly enemies, breakfasted from one pot.
    checks:
      - {name: Find a form of words, skill: influence, pass: "The brothers cross side by side, and will speak for the party to the other claimants.", fail: "They cross after a scuffle, and each blames the party for his wetting."}
      - {name: Compare the swords, skill: knowledge, pass: "They match to the last scratch, and neither is a month old.", fail: "Both look ancient, and both kings are insulted by the question."}
meetings:
  - title: A hanging matter of pride
    place: {name: Cutler's Row, about: "A lane of forges, all cold but one, where the coal heap is higher than the roof."}
    clue: One forge in $place has burned day and night for a month, and has not sold so much as a nail.
    read: >-
      Sword blades hang in a vat of vinegar, growing old. On the bench is a wax cast of a hilt that you have seen before. The
      smith throws an apron over it, and then cannot help straightening the apron so that the pommel shows.
    text: >-
      $witness was told that they were for a pageant, and knew better by the tenth. The order was paid in the coins of nine
      countries, some with blood in the lettering. Praise works better than threats. The smith admits to one failing in the
      copies, which is that the true sword does not rust, and one night in brine would show up all the rest.
    checks:
      - {name: Admire the workmanship, skill: influence, pass: "The smith shows the maker's mark, and will swear to it in public.", fail: "The smith explains the brine, then bolts, and must be found again to testify."}
      - {name: Place the coins, skill: knowledge, pass: "Each is from a war of the last twenty years. This is a soldier's life savings.", fail: "They are foreign, and handling them draws the eye of a watcher across the lane."}
  - title: Queen of the gaol
    place: {name: The Round House, about: "A village lock-up, with a paper crown nailed over the door."}
    clue: Someone was arrested for shouting that the holy swords were forty shillings each, and is held at $place.
    read: >-
      The gaoler curtsies to nobody, being a queen since Tuesday. She has propped her sword in the coal scuttle. From the cell
      behind her a hoarse voice begs her, not for the first time, to keep it out of the damp.
    text: >-
      $witness forged the copies, got drunk and boasted. The charge is treason against forty persons, and soldiers are coming at
      dusk to collect the prisoner. In return for a way out, the smith tells how the blades were carried off to a tunnel, and that
      brine will rust every one of them overnight except the true sword.
    checks:
      - {name: Petition the gaoler for a royal pardon, skill: influence, steps: -1, pass: "She has been longing to pardon someone, and throws in a seal.", fail: "She grants it, for a Hero's oath to fight on her side tomorrow."}
      - {name: Slip the prisoner past the road watch, skill: sneak, pass: "The companies believe that the smith is still locked up.", fail: "A rider sees them go, and the companies know the party's faces."}
parleys:
  - title: Thirty-nine places
    place: {name: Concord Hall, about: "A new timber hall, very handsome, with no windows."}
    clue: Every claimant but one has been invited to supper at $place, by a host whom nobody has met.
    read: >-
      The tables are laid with white cloths and name cards. One chair has a cushion on it, to bring a small guest up to the level
      of the plate. Your host is trying the bar on the door, which is on the outside.
    text: >-
      $agent does not hide the plan, and reckons thirty-nine deaths against ninety thousand in a civil war. The arithmetic is
      sound. But the record says only that no rival was ever heard of again, and the agent can be brought to agree that forty
      signed abdications would do, if they are in hand before the coronation.
    checks:
      - {name: Offer another reading of the record, skill: knowledge, steps: 1, pass: "The supper is put off until after the crowning.", fail: "It goes ahead unless the party keeps the guests away, and the agent sends carriages."}
      - {name: Weaken the door, skill: technology, pass: "The hinge pins will drop out at a child's push.", fail: "The work is noticed, and a second bar is fitted."}
  - title: Lessons for a goose girl
    place: {name: Gander Common, about: "Wet grazing, with a turf shelter and sixty geese."}
    clue: Wren has a new tutor, who walks out to $place each day with a roll of names.
    read: >-
      A girl of fifteen sits on an upturned pail, with a sword across her knees and a pen in her fist. A well-brushed stranger is
      teaching her to write her name. She is practising at the foot of a long document, which has been folded so that only the
      bottom shows.
    text: >-
      The paper is a death warrant for thirty-nine people, and $agent needs it signed so that the killings will be hers and
      lawful. Wren cannot read it. The agent will not lie if she asks, and argues that a queen must learn this sooner or later. If
      she is told, she feeds it to a goose and asks the party what a ruler does instead.
    checks:
      - {name: Get a look under the fold, skill: sneak, pass: "The party has every name, and the hour and place of the supper.", fail: "The agent unfolds it for them, and Wren takes them for part of the plot."}
      - {name: Counsel the rightful queen, skill: influence, pass: "She will offer each rival a seat on a council, and most will take it.", fail: "She wants no part of it, and will have to be fetched to her own crowning."}
fights:
  - title: The first blow
    place: {name: Three Shires Bridge, about: "A toll bridge, claimed since Monday by sixteen different crowns."}
    clue: Soldiers have bought the colours of two rival claimants, and asked the way to $place.
    read: >-
      Men are changing their surcoats behind the toll house. Half put on blue and half put on green. A sergeant walks along the
      row with a bucket of pig's blood, and points out a family of carters coming up the road, who will do for the real bodies.
    text: >-
      One company is staging a massacre for each side to blame on the other. The carters have the sense to get under their cart. A
      beaten soldier is ashamed, and says that it was this or the road and a begging bowl. The orders for both colours are in the
      same handwriting.
    maps: [bridge]
    foes:
      - {like: Guard, name: Free Lance}
      - {like: Kobold Warren, name: Company Crossbows, attack: Bolts, icon: crossbow, abilities: [Fire pot]}
    tactics: The lances block the bridge while the crossbows shoot from the bank. They ask for quarter in a practised way once half are down.
  - title: The smallest king
    place: {name: Pippin's Orchard, about: "An apple orchard, with a royal court in a tree house."}
    clue: The youngest claimant, aged seven, has refused to hire soldiers, and armed men are on their way to $place.
    read: >-
      A notice on the tree says NO GROWN UPS BY ORDER. Windfalls are raining from the branches onto a ring of soldiers. Their ogre
      has just been told to stop laughing and pick the tree up.
    text: >-
      The companies want King Pippin as a hostage, to bring his village into the war. He will abdicate for a ride on something. He
      also says that when he pulled the sword, somebody underneath pushed, and said "there you go, lad".
    maps: [forest-clearing]
    foes:
      - {like: Bandit, name: Forager}
      - {like: Ogre, name: Siege Ogre}
    tactics: The ogre goes for whoever is nearest the tree, and the foragers shoot from behind the trunks. None of them will hurt the boy.
  - title: The king's shilling
    place: {name: The Forty Crowns, about: "An inn whose sign has been repainted every day this week."}
    clue: Every claimant's army is being recruited at the same table, at $place.
    read: >-
      A drum stands on the table with a heap of shillings on it. Ploughboys are being dealt out like cards, this one to the baker,
      that one to the miller's widow. The sergeant sees your weapons, and somebody behind you bolts the door.
    text: >-
      The recruiters mean to enlist the party, conscious or not. Their muster book shows forty armies kept equal to a man, so that
      none can ever win. The ploughboys leave by the windows, and will carry any message to their villages.
    maps: [tavern]
    foes:
      - {like: Saloon Bruiser, name: Recruiting Sergeant, attack: Drumstick, icon: drum}
      - {like: Bandit Gang, name: Press Gang}
      - {like: Card Sharp, name: Paymaster, attack: Hand crossbow, icon: two-coins, abilities: [Fistful of shillings], late: true}
    tactics: The gang drags down one Hero at a time for the sergeants to thump. The paymaster comes downstairs to save the book.
twists:
  - title: The first copy
    place: {name: The Wardens' Crypt, about: "A vault of ticket stubs, three centuries deep, with one locked chest."}
    clue: The wardens have an oath that they take in private, at $place, and a chest that goes with it.
    read: >-
      The chest holds a wooden wedge, a mallet and a list. The list has sixteen thousand names on it, each with a few words beside
      it, such as cruel to his horse, or cheats at dice. The last is Wren. Beside it is written, let an old man go ahead of her.
    text: >-
      There was never any magic in the stone, only good steel and a wedge. The wardens watch the queue, and one of them knocks the
      wedge out when somebody decent comes. It has taken three hundred years. $ally did it on Monday, and admits it now. Exposing
      the marshal's trick will expose this one, and $villain is counting on that.
    checks:
      - {name: Read back through the list, skill: knowledge, pass: "The wardens refused bribes from nine dukes. The list would convince any crowd that it was honestly kept.", fail: "It takes hours, and one Hero finds a remark about the party."}
    secret: The stone was always a trick, worked by its wardens to choose someone kind. The marshal found the mechanism and only enlarged it.
    hints:
      - The tunnel under the stone has new props at one end, and very old steps at the other.
      - The keeper of the queue has a blistered palm, and was nowhere to be seen when Wren drew the sword.
    ending: >-
      The party can prove thirty-nine swords false and keep quiet about the wedge, or tell all and let the forty choose among
      themselves. They would choose Wren, narrowly. $agent accepts either, but wants the wardens' list burned.
    thread: The wardens' list from $timeline names a second worthy person, who was passed over, and has found out.
  - title: What the geese ate
    place: {name: Beggars' Acre, about: "A field of small grave markers, with more ground pegged out than has been used."}
    clue: The marshal goes alone each evening to $place, and reads something there.
    read: >-
      Two hundred graves, each with a scrap of ribbon. Beyond them the field has been marked out with string into thousands more.
      Under a stone on the nearest grave lies a page of smooth white paper, of a kind not made in this age.
    text: >-
      The page is from the Society's own record. In her first winter good Queen Wren outlaws the free companies, and all six
      thousand starve or hang. It gets one line. A Society clerk with a conscience sent it to $villain, who would drop the whole
      scheme for a promise of land, but will not believe one until beaten.
    checks:
      - {name: Find a living for six thousand, skill: outdoors, pass: "The drowned fens could be drained by people used to digging trenches. It would take one royal order.", fail: "There is only the claimants' own land, and each must be asked."}
    secret: The recorded peace begins with the death of every free soldier. The marshal has read it, and is trying to save them.
    hints:
      - The companies are spending their pay on seed corn and blankets, and none of it on arrows.
      - The old soldiers all know the date of next midwinter's first snow, and go quiet at the mention of it.
    ending: >-
      Wren will pardon and settle the companies if someone she trusts asks her. That changes one line of the record, and $agent
      will fight for that line unless the soldiers vanish from history under new names.
    thread: A Society clerk leaked a page of the record to $timeline, and is now on the run with the rest of the volume.
finales:
  - title: Forty heads, one crown
    place: {name: The Minster of the Oath, about: "A great church, with forty chairs crowded where the throne should be."}
    clue: The free companies have kindly offered to guard the coronation at $place, and to hold everyone's weapons.
    read: >-
      The archbishop has fainted. Forty people in home-made robes are eyeing one crown. In the hush, a grizzled officer with a
      faded ribbon walks up the nave, draws a sword exactly like all the others, and asks which of them would like to be avenged
      first.
    text: >-
      $villain needs one dead claimant and forty versions of who did it. The claimants dive under the chairs, and will remember
      who stood in front of them. If the marshal falls, the companies ground their arms and wait to hear what is to become of
      them.
    maps: [temple]
    foes:
      - {like: Guard, name: Company Veteran}
      - {like: Bandit Gang, name: Pikemen, attack: Pikes, icon: pikeman}
    tactics: The marshal duels the strongest Hero by the rules, while the veterans close on the others without any.
    goal: defeat-leader
  - title: Beneath the stone
    place: {name: The Sappers' Gallery, about: "A tunnel under the churchyard, with a rack, a windlass and a slot of daylight overhead."}
    clue: Fresh clay is being carted by night from $place, a stone's throw from the stone.
    read: >-
      A blade of daylight falls from the roof onto a greased wooden rack. Kegs have been stacked around the props. Overhead you
      can hear the crowd gathering for the crowning, and down here someone with a ribbon on one shoulder is paying out a fuse.
    text: >-
      $villain means to blow up the evidence and the stone together, so that no claim can ever be tested. The fuse is not lit
      until the marshal has won, since the sappers must get out first. With the gallery taken, the party can send whatever it
      likes up through the slot, in front of the whole island.
    maps: [cave, dungeon]
    foes:
      - {like: Powder Monkey, name: Sapper, attack: Hand gonne, icon: powder, abilities: [Petard, Pouch of powder]}
      - {like: Guard, name: Company Veteran}
    tactics: The veterans hold the narrow places and the sappers lob petards over them. The marshal goes wherever the line is bending.
clues:
  - All forty armies are paid from one chest, and $villain has the key.
  - The stone gives up swords only in daylight, and never at the hour when soldiers have their dinner.
  - Wren's sword is the only one that has not needed oiling.
handout:
  title: A card left with each claimant
  text: >-
    **Congratulations, Your Majesty.** Others may dispute your right. The free companies offer horse, foot and siege at easy
    rates, with *nothing to pay until you are crowned*. Ask about our terms for long wars.
complications:
  - A claimant knights one of the Heroes in passing, and thirty-nine others declare that Hero a traitor.
  - A flock of geese has taken against the party, and gives away every hiding place.
  - Three different royal tax collectors arrive at once, and agree only that the party owes something.
treasure:
  - {name: A very good false sword, about: "It rings like a bell when drawn, and bystanders feel a brief wish to kneel."}
  - {name: "A royal pardon, left blank", about: "It is signed by sixteen monarchs, so one of them is bound to count."}
  - {name: A queue warden's ticket, about: "Whoever holds it is next, in any queue in any world. It works once."}
