package multi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Perk is a piece of Gear or a Group (M2). Its Bonus is added to the score of any roll with Stat's die.
type Perk struct {
	Name  string `json:"name"`
	Note  string `json:"note,omitempty"`
	Stat  Stat   `json:"stat"`
	Bonus int    `json:"bonus,omitempty"`
}

// Title is the name to show.
func (p Perk) Title() string { return cmp.Or(strings.TrimSpace(p.Name), "Unnamed") }

// Effect is "+2 Body", or empty when there is no bonus.
func (p Perk) Effect() string {
	if p.Bonus == 0 {
		return ""
	}
	return signed(p.Bonus) + " " + p.Stat.String()
}

func signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Character is a player's character or an antagonist.
type Character struct {
	record.Header
	Name       string `json:"name"`
	Player     string `json:"player,omitempty"`
	Antagonist bool   `json:"antagonist,omitempty"`
	// Species keeps the name, so that the character outlives its species.
	SpeciesID record.ID `json:"species_id,omitempty"`
	Species   string    `json:"species,omitempty"`
	// Draft is set until the points of the Origin have been shared out.
	Draft  bool   `json:"draft,omitempty"`
	Origin Origin `json:"origin,omitzero"`
	Pools
	Experience int    `json:"experience"` // not yet spent
	Bought     Points `json:"bought,omitzero"`
	Journeyed  bool   `json:"journeyed,omitempty"` // since last sleeping
	Sleeps     int    `json:"sleeps,omitempty"`    // so that a scenario can tell that a night has passed
	Gear       []Perk `json:"gear,omitempty"`
	Groups     []Perk `json:"groups,omitempty"`
	Notes      string `json:"notes,omitempty"`
}

// Kind implements record.Document.
func (*Character) Kind() record.Kind { return "character" }

// Title implements record.Document.
func (c *Character) Title() string { return cmp.Or(strings.TrimSpace(c.Name), "Unnamed character") }

// Finished reports whether the rules ask for the character's record to be destroyed.
func (c *Character) Finished() bool { return !c.Draft && c.Pools.Finished() }

// SetSpecies changes the species and nothing else.
func (c *Character) SetSpecies(s Species) { c.SpeciesID, c.Species = s.ID, s.Name }

// SpeciesAmong finds the character's species. One that was deleted keeps its name and has no limits.
func (c *Character) SpeciesAmong(all []Species) Species {
	if i := slices.IndexFunc(all, func(s Species) bool { return s.ID == c.SpeciesID }); i >= 0 {
		return all[i]
	}
	return Species{Header: record.Header{ID: c.SpeciesID}, Name: c.Species}
}

func (c *Character) checkAlive() error {
	switch {
	case c.Draft:
		return fmt.Errorf("%s is still being made", c.Title())
	case c.Finished():
		return fmt.Errorf("%s is finished", c.Title())
	}
	return nil
}

// Sleep passes a night, which also allows another spirit journey. It returns what was restored.
func (c *Character) Sleep(r Rules) (Points, error) {
	if err := c.checkAlive(); err != nil {
		return Points{}, err
	}
	c.Journeyed = false
	c.Sleeps++
	return c.change(r.Sleep), nil
}

// Journey takes the day's spirit journey. It returns what was restored.
func (c *Character) Journey(r Rules) (Points, error) {
	if err := c.checkAlive(); err != nil {
		return Points{}, err
	}
	if c.Journeyed {
		return Points{}, errors.New("there is only one spirit journey a day; sleep first")
	}
	if c.Pool[Spirit] >= c.Max[Spirit] {
		return Points{}, fmt.Errorf("%v is already full", Spirit)
	}
	c.Journeyed = true
	return c.change(Points{Spirit: r.Journey}), nil
}

// Buy spends experience on +1 to a maximum. The new point is empty until it is recovered.
func (c *Character) Buy(r Rules, s Stat) error {
	if err := c.checkAlive(); err != nil {
		return err
	}
	if c.Max[s] >= r.Cap {
		return fmt.Errorf("%v cannot go above the cap of %d", s, r.Cap)
	}
	if c.Experience < r.Price {
		return fmt.Errorf("+1 %v costs %d experience, and %s has %d", s, r.Price, c.Title(), c.Experience)
	}
	c.Experience -= r.Price
	c.Max[s]++
	c.Bought[s]++
	return nil
}

// Problems lists what breaks the rules. Such a character is flagged and still playable.
func (c *Character) Problems(r Rules) []string {
	var problems []string
	for _, s := range Stats() {
		if c.Max[s] > r.Cap {
			problems = append(problems, fmt.Sprintf("%v %d is above the cap of %d.", s, c.Max[s], r.Cap))
		}
	}
	return problems
}

// About is a line for lists and sheets: "Reptoid antagonist", "Human, played by Sam".
func (c *Character) About() string {
	about := cmp.Or(strings.TrimSpace(c.Species), "Character")
	if c.Antagonist {
		return about + " antagonist"
	}
	if player := strings.TrimSpace(c.Player); player != "" {
		return about + ", played by " + player
	}
	return about
}

// SearchText is all that a search for the character looks through.
func (c *Character) SearchText() string {
	words := []string{c.Title(), c.About(), c.Notes}
	for _, p := range slices.Concat(c.Gear, c.Groups) {
		words = append(words, p.Name, p.Note)
	}
	return strings.Join(words, "\n")
}
