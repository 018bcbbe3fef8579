package library

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/hero"
)

// keepJournal buys numbered equipment for ever, and prints each number once it is saved.
func keepJournal(path string) error {
	l, err := Open(path)
	for err == nil {
		var c campaign.FullCampaign
		if c, err = FullCampaignsOf(l).Active(); err != nil {
			break
		}
		n := len(c.Journal) + 1
		order := campaign.Order{Item: campaign.Equipment, Credits: 1, Note: strconv.Itoa(n)}
		err = c.Buy(guild.Rules(guild.GM), campaign.Buyer{Hero: counterID, Allow: true}, order)
		if err = errors.Join(err, FullCampaignsOf(l).Put(&c)); err == nil {
			fmt.Println(n)
		}
	}
	return err
}

func TestKillsLoseNoFinishedLineOfTheJournal(t *testing.T) {
	path, moments := filepath.Join(t.TempDir(), "library.db"), rand.New(rand.NewPCG(3, 4))
	l, err := Open(path)
	must(t, err)
	buyer := hero.Hero{Name: "Ada"}
	buyer.ID = counterID
	must(t, errors.Join(l.Save(&buyer), l.Close()))
	for range kills(t) {
		child := writer(path, 0)
		child.Env = append(child.Env, "KEEP_JOURNAL=yes")
		acknowledged := killMidway(t, child, time.Duration(moments.IntN(20_000))*time.Microsecond)
		l, err := Open(path)
		must(t, err)
		c, noCampaign := l.Campaign()
		h, noHero := ShelfOf[hero.Hero](l).Get(counterID)
		must(t, errors.Join(noCampaign, noHero, l.Close()))
		if n := len(c.Journal); acknowledged == 0 || n < acknowledged || len(c.Ledger) != n || len(h.Items) != n {
			t.Fatalf("of %d lines acknowledged, %d are there, for %d payments and %d Items",
				acknowledged, n, len(c.Ledger), len(h.Items))
		}
	}
}
