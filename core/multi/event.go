package multi

// Event is one thing that happened in a scenario. State.Tell puts it into words.
type Event struct {
	What   happening `json:"what"`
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

type happening string

const (
	opened         happening = "opened"
	roundBegan     happening = "round"
	joined         happening = "joined"
	left           happening = "left"
	forced         happening = "forced"
	acted          happening = "acted"
	rolled         happening = "rolled"
	tripleOnes     happening = "triple_ones"
	tripleThrees   happening = "triple_threes"
	tripleSixes    happening = "triple_sixes"
	judged         happening = "judged"
	harmed         happening = "harmed"
	brainsWon      happening = "brains_won"
	brainsWonAgain happening = "brains_won_again"
	brainsLost     happening = "brains_lost"
	forfeited      happening = "forfeited"
	earned         happening = "earned"
	mayCounter     happening = "may_counter"
	lostCounter    happening = "lost_counter"
	stopped        happening = "stopped"
	finished       happening = "finished"
	passed         happening = "passed"
	skipped        happening = "skipped"
	noted          happening = "noted"
	moved          happening = "moved"
	givenTurn      happening = "given_turn"
	poolSet        happening = "pool_set"
	experienceSet  happening = "experience_set"
	forfeitSet     happening = "forfeit_set"
	ended          happening = "ended"
	settled        happening = "settled"
)
