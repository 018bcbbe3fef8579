package multi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Species limits how a new character shares out its points. A limit of 0 is no limit.
type Species struct {
	record.Header
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
	Min  Points `json:"min"`
	Max  Points `json:"max"`
}

// Kind implements record.Document.
func (*Species) Kind() record.Kind { return "multi_species" }

// Title implements record.Document.
func (s *Species) Title() string { return cmp.Or(strings.TrimSpace(s.Name), "Unnamed species") }

func bookSpecies() []Species {
	return []Species{
		{Header: record.Header{ID: "multi-human"}, Name: "Human"},
		{Header: record.Header{ID: "multi-reptoid"}, Name: "Reptoid"},
	}
}

// FromBook reports whether the species ships with the game.
func (s *Species) FromBook() bool {
	return slices.ContainsFunc(bookSpecies(), func(b Species) bool { return b.ID == s.ID })
}

// Limits returns the least and the most that a new character may put in each stat (M1).
func (s *Species) Limits(r Rules) (least, most Points) {
	for _, stat := range Stats() {
		least[stat] = max(s.Min[stat], 1)
		most[stat] = r.Cap
		if s.Max[stat] > 0 {
			most[stat] = min(s.Max[stat], r.Cap)
		}
	}
	return least, most
}

// Describe lists the limits: "Body 30 or more, Spirit 5 to 20".
func (s *Species) Describe() string {
	var parts []string
	for _, stat := range Stats() {
		switch low, high := s.Min[stat], s.Max[stat]; {
		case low > 1 && high > 0:
			parts = append(parts, fmt.Sprintf("%v %d to %d", stat, low, high))
		case low > 1:
			parts = append(parts, fmt.Sprintf("%v %d or more", stat, low))
		case high > 0:
			parts = append(parts, fmt.Sprintf("%v up to %d", stat, high))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "No limits")
}

// Check says why no character could be of this species.
func (s *Species) Check(r Rules) error {
	least, most := s.Limits(r)
	for _, stat := range Stats() {
		if least[stat] > r.Cap {
			return fmt.Errorf("the %v minimum of %d is above the cap of %d", stat, least[stat], r.Cap)
		}
		if least[stat] > most[stat] {
			return fmt.Errorf("the %v minimum of %d is above its maximum of %d", stat, least[stat], most[stat])
		}
	}
	if least.Total() > MostPoints {
		return fmt.Errorf("the minimums add up to %d, and the best roll gives %d points", least.Total(), MostPoints)
	}
	return nil
}

// Advice says what the limits mean for the roll, if anything. It is empty for a species that fails Check.
func (s *Species) Advice(r Rules) (advice string) {
	least, most := s.Limits(r)
	if s.Check(r) != nil {
		return ""
	}
	if least.Total() > FewestPoints {
		advice = fmt.Sprintf("It takes a roll of %d points or more to be one. ", least.Total())
	}
	if most.Total() < MostPoints {
		advice += fmt.Sprintf("Points rolled beyond %d are lost.", most.Total())
	}
	return advice
}
