// Package recruit turns one typed line, such as "3 goblins", into creatures for an encounter or a fight.
package recruit

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/encounter"
)

// order is what a line asks for.
type order struct {
	count   int // 0 if none was typed
	name    string
	minions bool
}

var (
	countFirst = regexp.MustCompile(`(?i)^(\d{1,6})\s*[x×]?(?:\s+|$)`)
	countLast  = regexp.MustCompile(`(?i)\s[x×]\s*(\d{1,6})$`)
	minionWord = regexp.MustCompile(`(?i)(?:^|\s)minions?\b`)
)

func readOrder(line string) (o order, err error) {
	o.name = strings.TrimSpace(line)
	for _, pattern := range []*regexp.Regexp{countFirst, countLast} {
		if m := pattern.FindStringSubmatch(o.name); m != nil {
			if o.count, err = strconv.Atoi(m[1]); err != nil || o.count < 1 || o.count > encounter.MaxCount {
				return o, fmt.Errorf("add 1 to %d at a time", encounter.MaxCount)
			}
			o.name = pattern.ReplaceAllString(o.name, "")
			break
		}
	}
	o.minions = minionWord.MatchString(o.name)
	o.name = strings.TrimSpace(minionWord.ReplaceAllString(o.name, ""))
	return o, nil
}

func (o order) groups(r *guild.Ruleset, c *creature.Creature) []encounter.Group {
	if !o.minions && c.Class != guild.KindMinion {
		return []encounter.Group{encounter.NewGroup(r, c, o.count)}
	}
	if o.count == 0 {
		o.count = encounter.UsualMinions(r)
	}
	return encounter.Minions(r, c, o.count)
}

// Office finds creatures in the compendium.
type Office struct {
	shelf *search.Shelf
	index *search.Index
	rules *guild.Ruleset
}

// NewOffice makes an office for a compendium.
func NewOffice(shelf *search.Shelf) *Office { return &Office{shelf: shelf} }

func (f *Office) catchUp(r *guild.Ruleset) (err error) {
	f.rules = r
	f.index, err = f.shelf.Index(r)
	return err
}

// offer is the answer to a line: creatures of the compendium, or else the one that it spells out.
type offer struct {
	order
	entries []*search.Entry
	spelled *creature.Creature
}

func (f *Office) offer(line string) (offer, error) {
	o, err := readOrder(line)
	if err != nil {
		return offer{}, err
	}
	if creature.IsShorthand(o.name) {
		c, err := creature.Parse(f.rules, o.name)
		if err != nil {
			return offer{}, err
		}
		return offer{order: o, spelled: &c, entries: []*search.Entry{{Name: c.Title(), Numbers: c.Numbers(f.rules), Class: c.Class}}}, nil
	}
	// Words are found by their beginnings, so a name without its plural ending finds whatever it would with it.
	for _, text := range []string{strings.TrimSuffix(o.name, "s"), strings.TrimSuffix(o.name, "es"), strings.TrimSuffix(o.name, "ves")} {
		if found := f.index.Find(search.Query{Text: text}); len(found) > 0 {
			return offer{order: o, entries: o.rank(found)}, nil
		}
	}
	return offer{}, errors.New("nothing in the compendium matches; add numbers, like Ogre +6/12/30, to make it on the spot")
}

// rank keeps bases for minions from being the first answer to a plain "3 goblins".
func (o order) rank(found []*search.Entry) []*search.Entry {
	if o.minions || o.name == "" {
		return found
	}
	var usual, minions []*search.Entry
	for _, e := range found {
		if e.Class == guild.KindMinion && !strings.EqualFold(e.Name, o.name) {
			minions = append(minions, e)
		} else {
			usual = append(usual, e)
		}
	}
	return append(usual, minions...)
}

func (f *Office) hire(o offer, i int) ([]encounter.Group, error) {
	if o.spelled != nil {
		return o.groups(f.rules, o.spelled), nil
	}
	c, err := f.shelf.Get(o.entries[i].ID)
	if err != nil {
		return nil, err
	}
	return o.groups(f.rules, &c), nil
}
