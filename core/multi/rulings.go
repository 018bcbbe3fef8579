package multi

// Ruling is the question that a ruling settles. Its answer is a Clause of the Summary.
type Ruling struct {
	Title string
	// Book is what the text says, or that it says nothing.
	Book string
}

// RulingOf looks up a Clause's ruling by its number.
func RulingOf(number string) Ruling { return rulings[number] }

var rulings = map[string]Ruling{
	"M1": {"The least in a stat",
		"It caps a stat at 111 and sets no floor. Humans and reptoids are named, with no limits for either."},
	"M2": {"Gear and Groups", "Most growth is said to come from them, and no rule is given."},
	"M3": {"Two ways to score", "Its prose adds boosts before dividing, so 4, 5, 6 with 10 boosts is 8. " +
		"Its fourth example adds them after, for 15."},
	"M4": {"Meeting the number", "The score is compared with a number, and a tie is not settled."},
	"M5": {"Damage after resisting",
		"Only unresisted damage is shown. After a failed resistance it could be the score or the margin."},
	"M6": {"Fantastic Actions", "They are said to need Spirit, and are never listed."},
	"M7": {"Counteractions",
		"One point paid up front buys a counteraction, yet the fourth example's defender pays 1 for each die."},
}
