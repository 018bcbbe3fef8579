package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"guildhall/core/multi"
	"guildhall/core/record"
	"guildhall/storage/pdf"
)

type multiCmd struct {
	Odds multiOddsCmd `cmd:"" help:"Work out the exact odds of an action against a rating."`
}

type multiOddsCmd struct {
	Dice    int            `default:"1" help:"How many stats are rolled: 1, 2 or 3."`
	Boost   int            `help:"Points spent beyond the dice."`
	Bonus   int            `help:"From Gear and Groups."`
	Rating  int            `required:"" help:"The score to meet."`
	Scoring *multi.Scoring `help:"Overrides the library's house rule." placeholder:"boosts_after|boosts_before"`
}

// multiRules is the library's settings for The Multi.
func (s *invocation) multiRules() (multi.Rules, error) {
	lib, err := s.library()
	if err != nil {
		return multi.Rules{}, err
	}
	house, err := lib.Multi().HouseRules()
	return house.Rules, err
}

func (c *multiOddsCmd) Run(s *invocation) (err error) {
	throw := multi.Throw{Dice: c.Dice, Boost: c.Boost, Bonus: c.Bonus}
	if err := cmp.Or(throw.Check(), multi.CheckRating(c.Rating)); err != nil {
		return err
	}
	r := multi.BookRules()
	if c.Scoring != nil {
		r.Scoring = *c.Scoring
	} else if r, err = s.multiRules(); err != nil {
		return err
	}
	odds := r.OddsAgainst(throw, c.Rating)
	return report(s, struct {
		Success float64       `json:"success"`
		Ways    int           `json:"ways"`
		Rolls   int           `json:"rolls"`
		Scoring multi.Scoring `json:"scoring"`
	}{odds.Chance(), odds.Ways, odds.Of, r.Scoring},
		fmt.Sprintf("%dd6 boosted by %d meets %d in %d of %d rolls: %v\nScore: %s", c.Dice,
			c.Boost, c.Rating, odds.Ways, odds.Of, odds, r.Scoring.Formula()))
}

type listCharactersCmd struct {
	Search string `help:"Words in the name, species, player, Gear, Groups or notes." placeholder:"TEXT"`
}

func (c *listCharactersCmd) Run(s *invocation) error {
	type listed struct {
		Name       string       `json:"name"`
		Species    string       `json:"species"`
		Player     string       `json:"player"`
		Antagonist bool         `json:"antagonist"`
		Draft      bool         `json:"draft"`
		Finished   bool         `json:"finished"`
		Pool       multi.Points `json:"pool"`
		Max        multi.Points `json:"max"`
		Experience int          `json:"experience"`
	}
	lib, err := s.library()
	if err != nil {
		return err
	}
	all, err := lib.Multi().AllCharacters()
	if err != nil {
		return err
	}
	found := []listed{}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, ch := range all {
		if !record.Matches(ch.SearchText(), c.Search) {
			continue
		}
		found = append(found, listed{ch.Title(), ch.Species, ch.Player, ch.Antagonist, ch.Draft,
			ch.Finished(), ch.Pool, ch.Max, ch.Experience})
		levels := ch.Levels()
		if ch.Draft {
			levels = "still being made"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", ch.Title(), ch.About(), levels)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return report(s, found, cmp.Or(strings.TrimSpace(text.String()), "No characters."))
}

type printCharacterCmd struct {
	Names []string `arg:"" name:"name" help:"The characters' names."`
	printFlags
}

func (c *printCharacterCmd) Run(s *invocation) error {
	r, err := s.multiRules()
	if err != nil {
		return err
	}
	species, err := s.lib.Multi().AllSpecies()
	if err != nil {
		return err
	}
	characters := make([]multi.Character, len(c.Names))
	for i, name := range c.Names {
		if characters[i], err = named[multi.Character](s, name); err != nil {
			return err
		}
		characters[i].SetSpecies(characters[i].SpeciesAmong(species))
	}
	return c.save(s, pdf.MultiCharacters(r, characters...))
}

type printMultiCmd struct{ printFlags }

func (c *printMultiCmd) Run(s *invocation) error {
	r, err := s.multiRules()
	if err != nil {
		return err
	}
	return c.save(s, pdf.MultiRules(r))
}
