package creature

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"guildhall/core/guild"
	"guildhall/core/record"
)

// The active rules hold the GM's own Talents too, so only the book's tell which can never be deleted.
var book = sync.OnceValue(func() *guild.Ruleset { return guild.Rules(guild.GM) })

// Learn returns a Talent for a creature's list. One of the GM's own is copied whole.
func Learn(t guild.Talent) Talent {
	if _, ok := book().Talent(t.ID); ok {
		return Talent{ID: t.ID}
	}
	return Talent{ID: t.ID, Own: &t}
}

// Lookup returns the Talent's entry: the rules', or else the creature's own copy.
func (t Talent) Lookup(r *guild.Ruleset) guild.Talent {
	if entry, ok := r.Talent(t.ID); ok {
		return entry
	}
	if t.Own != nil {
		return *t.Own
	}
	return uncatalogued(t.ID, string(t.ID))
}

// uncatalogued is a Talent known only by name, which is the GM's to judge.
func uncatalogued(id guild.TalentID, name string) guild.Talent {
	return guild.Talent{ID: id, Name: name, Group: guild.StoryTalent, MinForce: 1, MaxForce: guild.TopForce}
}

func (t Talent) known(r *guild.Ruleset) guild.KnownTalent {
	known := guild.KnownTalent{Talent: t.Lookup(r), Permanent: t.Permanent, Force: t.Force}
	if t.Permanent {
		known.Force = cmp.Or(t.Force, known.Talent.MinForce)
	}
	return known
}

// Text writes the Talent as the book does: "Fly F3 (permanent)".
func (t Talent) Text(r *guild.Ruleset) string {
	return (&guild.KnownTalent{Talent: t.Lookup(r), Permanent: t.Permanent, Force: t.Force}).Title()
}

var talentPattern = regexp.MustCompile(`(?i)^(.+?)(?:[\s(]+F(?:orce)?\s*(\d+)\)?)?([\s(]+perm(?:anent|\.)?\)?)?$`)

// ParseTalent reads what Text writes. A name that is not in the catalogue becomes a Talent for the GM to judge.
func ParseTalent(r *guild.Ruleset, text string) (Talent, error) {
	m := talentPattern.FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if m == nil || CheckName(m[1]) != nil {
		return Talent{}, fmt.Errorf("cannot read the Talent %.40q; write it like Fly F3 (permanent)", text)
	}
	entry, ok := r.TalentNamed(m[1])
	if !ok {
		entry = uncatalogued(guild.TalentID("named:"+record.Fold(m[1])), m[1])
	}
	t := Learn(entry)
	t.Permanent = m[3] != ""
	if m[2] == "" {
		return t, nil
	}
	var err error
	t.Force, err = whole("the Force of "+entry.Name, m[2], 1, guild.TopForce)
	return t, err
}
