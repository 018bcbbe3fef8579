given: [Alex, Billie, Casey, Dana, Ellis, Frankie, Gale, Harper, Indy, Jamie, Kit, Lee, Morgan, Nat, Ollie, Pat, Quincy, Robin, Sam, Terry,
  Val, Winnie, Andie, Bobbie, Charlie, Drew, Jo, Lou, Marley, Ray, Sunny, Toni]
family: [Alvarez, Blake, Carver, Dunne, Everett, Flagg, Grady, Holloway, Irons, Jessup, Kaminski, Lockhart, Mercer, Novak, Ortega, Prentiss,
  Quayle, Ramsey, Sterling, Tanaka, Underwood, Valentine, Whitlock, Yates, Zeller, Boone, Chow, Delaney]
people:
  - {role: Newspaper photographer, wants: One picture of a hero that is not a blur, icon: photo-camera}
  - {role: Costume tailor, wants: To be paid by a client whose name and address are secret, icon: sewing-needle}
  - {role: Out-of-work henchman, wants: A reference from an employer who fell into a volcano, icon: minions}
  - {role: Damage assessor, wants: To learn who put a bus on top of the library, icon: checklist}
  - {role: Police commissioner, wants: To finish one conversation on a roof before the other party vanishes, icon: police-badge}
  - {role: Retired sidekick, wants: To be called by a grown-up name, icon: domino-mask}
  - {role: Hot-dog seller, wants: A corner where the cart will not be thrown at anyone, icon: hot-dog}
  - {role: Laboratory cleaner, wants: To stop floating before the supervisor notices, icon: broom}
  - {role: Prison counsellor, wants: To find a patient who escaped just as they were getting somewhere, icon: prisoner}
  - {role: Fan club president, wants: To warn a hero that the disguise is not working, icon: star-medal}
  - {role: Traffic helicopter pilot, wants: Some agreement about who has right of way, icon: helicopter}
  - {role: Frequent hostage, wants: To get to work on time for a whole week, icon: rope-coil}
