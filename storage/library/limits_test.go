package library

import (
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/hero"
)

func TestAbsurdNumberIsNeitherSavedNorRead(t *testing.T) {
	l, ogre := openNew(t), &creature.Creature{Name: "Ogre", HP: -3}
	const cause = `the field "hp" is -3, and must be from 0 to`
	if err := l.Save(ogre); err == nil || !strings.Contains(err.Error(), "Ogre: "+cause) {
		t.Errorf("saving gave %v", err)
	}
	ogre.HP = 30
	must(t, l.Save(ogre))
	_, err := l.db.Exec(`UPDATE documents SET body = json_set(body, '$.hp', -3)`)
	must(t, err)
	if _, err := Creatures(l).Get(ogre.ID); err == nil || !strings.Contains(err.Error(), cause) ||
		len(l.Unreadable()) != 1 {
		t.Errorf("reading gave %v, and passed over %v", err, l.Unreadable())
	}
}

func TestHeroAtEveryEditorsLimitTravelsAndCanBeKeptAsACreature(t *testing.T) {
	for _, sign := range []int{1, -1} {
		home, away, r := openNew(t), openNew(t), guild.Rules(guild.GM)
		h := &hero.Hero{Name: "Titan", XP: hero.MaxXP, TempHP: guild.MaxScore}
		for i := range h.Start.Stats {
			h.Start.Stats[i] = sign * guild.MaxScore
		}
		for i := range h.Start.Skills {
			h.Start.Skills[i] = sign * guild.MaxScore
		}
		h.SetHP(r, -guild.MaxScore)
		npc := creature.FromStatBlock(r, h.StatBlock(r))
		must(t, home.Save(h, &npc))
		must(t, away.Import(carried(t, home), nil))
		if got := standings(t, away, carried(t, home)); got != "Titan same,Titan same" {
			t.Errorf("arrived as %s", got)
		}
	}
}
