package multi

// Event is one thing that happened in a scenario. State.Tell puts it into words.
type Event struct {
	What   eventKind `json:"what"`
	Who    int       `json:"who,omitempty"`
	Action *Action   `json:"action,omitempty"`
	Roll   *Roll     `json:"roll,omitempty"`
	Dice   Dice      `json:"dice,omitempty"`
	Perks  []Perk    `json:"perks,omitempty"`
	Points Points    `json:"points,omitzero"`
	Stat   Stat      `json:"stat,omitempty"`
	// N is the event's figure, and Mark what it is measured against or replaces.
	N       int    `json:"n,omitempty"`
	Mark    int    `json:"mark,omitempty"`
	Success bool   `json:"success,omitempty"`
	Counter bool   `json:"counter,omitempty"`
	Typed   bool   `json:"typed,omitempty"`
	Margin  bool   `json:"margin,omitempty"`
	Text    string `json:"text,omitempty"`
}

type eventKind string

const (
	opened         eventKind = "opened"
	roundBegan     eventKind = "round"
	joined         eventKind = "joined"
	left           eventKind = "left"
	forced         eventKind = "forced"
	acted          eventKind = "acted"
	rolled         eventKind = "rolled"
	tripleOnes     eventKind = "triple_ones"
	tripleThrees   eventKind = "triple_threes"
	tripleSixes    eventKind = "triple_sixes"
	judged         eventKind = "judged"
	harmed         eventKind = "harmed"
	brainsWon      eventKind = "brains_won"
	brainsWonAgain eventKind = "brains_won_again"
	brainsLost     eventKind = "brains_lost"
	forfeited      eventKind = "forfeited"
	earned         eventKind = "earned"
	mayCounter     eventKind = "may_counter"
	lostCounter    eventKind = "lost_counter"
	stopped        eventKind = "stopped"
	finished       eventKind = "finished"
	passed         eventKind = "passed"
	skipped        eventKind = "skipped"
	noted          eventKind = "noted"
	moved          eventKind = "moved"
	givenTurn      eventKind = "given_turn"
	poolSet        eventKind = "pool_set"
	experienceSet  eventKind = "experience_set"
	forfeitSet     eventKind = "forfeit_set"
	ended          eventKind = "ended"
	settled        eventKind = "settled"
)
