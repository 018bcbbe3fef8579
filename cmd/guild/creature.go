package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/record"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
	"guildhall/storage/safefile"
)

type creatureCmd struct {
	Show creatureShowCmd `cmd:"" help:"Show a creature from the compendium, or one typed as shorthand."`
}

type creatureShowCmd struct {
	Name []string `arg:"" name:"name-or-shorthand" help:"A name, an ID, or shorthand such as \"Giant +6/12/12\"."`
}

func (c creatureShowCmd) Run(s *invocation) error {
	lib, r, err := s.open()
	if err != nil {
		return err
	}
	found, err := creature.Find(library.Creatures(lib), r, strings.Join(c.Name, " "))
	if err != nil {
		return err
	}
	card := cardOf(r, &found)
	return report(s, card, card.readable())
}

// creatureFilter is embedded by the commands that take part of the compendium.
type creatureFilter struct {
	Search  string `help:"Only those whose name, tags or text have these words." placeholder:"TEXT"`
	Tier    int    `help:"Only those of this tier." enum:"0,1,2,3" default:"0" placeholder:"1|2|3"`
	Kind    string `help:"Only this kind." enum:",monster,npc,minion" default:"" placeholder:"monster|npc|minion"`
	Setting string `help:"Only those of this setting." placeholder:"NAME"`
	Mine    bool   `help:"Leave out the bestiary's creatures that you have not edited."`
}

// creatures returns those to act on, so a search that matches only with a typo is refused.
func (f creatureFilter) creatures(s *invocation) (*guild.Ruleset, []creature.Creature, error) {
	r, found, loose, err := f.find(s)
	if loose {
		return nil, nil, fmt.Errorf("no creature matches %q; the nearest is %q", f.Search, found[0].Title())
	}
	return r, found, err
}

func (f creatureFilter) find(s *invocation) (r *guild.Ruleset, found []creature.Creature, loose bool, err error) {
	lib, r, err := s.open()
	if err != nil {
		return nil, nil, false, err
	}
	all, err := library.Creatures(lib).All()
	if err != nil || f == (creatureFilter{}) {
		return r, all, false, err
	}
	places := make(map[record.ID]int, len(all))
	for i := range all {
		places[all[i].ID] = i
	}
	index := search.New(r, all)
	query := search.Query{Text: f.Search, Tier: f.Tier, Class: guild.Kind(f.Kind), Setting: f.Setting, Mine: f.Mine}
	for _, e := range index.Find(query) {
		found = append(found, all[places[e.ID]])
	}
	query.Exact = true
	return r, found, found != nil && len(index.Find(query)) == 0, nil
}

type listCreaturesCmd struct{ creatureFilter }

func (c listCreaturesCmd) Run(s *invocation) error {
	r, found, loose, err := c.find(s)
	if err != nil {
		return err
	}
	if loose {
		s.warn("no creature matches %q; these are the nearest", c.Search)
	}
	lines := make([]creatureLine, len(found))
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for i := range found {
		l := lineOf(r, &found[i])
		if lines[i] = l; !s.line.JSON {
			fmt.Fprintf(columns, "%s\t%+d/%d/%d\t%s\ttier %s\t%s\t%s\n", l.Name, l.Attack,
				l.Defense, l.HP, l.Damage, guild.Numeral(l.Tier), l.Kind, l.Setting)
		}
	}
	if err := columns.Flush(); err != nil {
		return err
	}
	if len(found) == 0 {
		text.WriteString("No creatures.")
	}
	return report(s, lines, strings.TrimSuffix(text.String(), "\n"))
}

type exportCreaturesCmd struct {
	creatureFilter
	Output string `short:"o" required:"" help:"The .csv file to write." placeholder:"FILE"`
}

func (c exportCreaturesCmd) Run(s *invocation) error {
	r, found, err := c.creatures(s)
	if err != nil {
		return err
	}
	if occupied, _ := safefile.CreatureTable.CanReplace(c.Output); occupied && len(found) == 0 {
		return fmt.Errorf("cannot write %s: the list of creatures is empty, and would replace it", c.Output)
	}
	if err := s.outputFile(c.Output, safefile.CreatureTable); err != nil {
		return err
	}
	if err := table.WriteFile(r, c.Output, found); err != nil {
		return err
	}
	result := struct {
		File      string `json:"file"`
		Creatures int    `json:"creatures"`
	}{c.Output, len(found)}
	return report(s, result, fmt.Sprintf("Creatures written to %s: %d", c.Output, len(found)))
}
