package multi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Pools is what a character has and can hold. There are no hit points.
type Pools struct {
	Pool Points `json:"pool"`
	Max  Points `json:"max"`
}

// Finished reports whether all three pools are empty.
func (p Pools) Finished() bool { return p.Pool == Points{} }

// CanAct reports whether every pool holds something.
func (p Pools) CanAct() bool { return !slices.Contains(p.Pool[:], 0) }

// Plight says what is wrong, if anything: "Finished", or "Cannot act: no Body".
func (p Pools) Plight() string {
	switch {
	case p.Finished():
		return "Finished"
	case !p.CanAct():
		return "Cannot act: no " + p.empty()
	}
	return ""
}

func (p Pools) empty() string {
	var names []string
	for _, s := range Stats() {
		if p.Pool[s] == 0 {
			names = append(names, s.String())
		}
	}
	return strings.Join(names, " or ")
}

// SetPool sets what a pool holds, between 0 and its maximum.
func (p *Pools) SetPool(s Stat, n int) { p.Pool[s] = max(min(n, p.Max[s]), 0) }

// SetMax sets a maximum on the Creator's word. A full pool stays full.
func (p *Pools) SetMax(s Stat, n int) {
	full := p.Pool[s] == p.Max[s]
	p.Max[s] = max(min(n, MaxFigure), 1)
	if full || p.Pool[s] > p.Max[s] {
		p.Pool[s] = p.Max[s]
	}
}

// change adds to the pools as far as they allow, and returns what was really added.
func (p *Pools) change(by Points) Points {
	before := p.Pool
	p.Pool = before.plus(by).within(p.Max)
	return p.Pool.minus(before)
}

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
