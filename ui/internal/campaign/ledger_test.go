package campaign

import (
	"maps"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/campaign"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit/kittest"
)

// coins is the test's own count of each purse, Outside included, so that it always adds up to 0.
type coins map[campaign.Purse]int

type move struct {
	from, to campaign.Purse
	credits  int
}

var (
	heroes = []record.ID{"ada", "bo", "cy"}
	purses = []campaign.Purse{"ada", "bo", "cy", campaign.PartyPurse, campaign.Outside}
	// The book's prices.
	prices = []struct {
		item    campaign.Item
		credits int
	}{{campaign.Patch, 500}, {campaign.Grenade, 1000}, {campaign.Favor, 500}, {campaign.RumorMill, 1000},
		{campaign.BadReputation, 1500}}
)

// deal draws a change at random, with the Credits that it should move if it goes through.
func deal(d *editor, r *dice.Rand) (change func(*campaign.FullCampaign) error, moves []move) {
	pick := func(n int) int { return r.Roll(n) - 1 }
	b := campaign.Buyer{Hero: heroes[pick(3)], PartyPays: pick(4) == 0, Allow: pick(3) == 0}
	payer := campaign.Purse(b.Hero)
	if b.PartyPays {
		payer = campaign.PartyPurse
	}
	switch sum := pick(5000) - 100; pick(8) {
	case 0, 1:
		ware, n := prices[pick(len(prices))], r.Roll(3)
		return func(c *campaign.FullCampaign) error {
				return c.Buy(d.rules, b, campaign.Order{Item: ware.item, Count: n})
			},
			[]move{{payer, campaign.Outside, n * ware.credits}}
	case 2:
		return func(c *campaign.FullCampaign) error { return c.BuyProxy(d.rules, b, "", campaign.Drone, true) },
			[]move{{payer, campaign.Outside, 1500}}
	case 3:
		level := pick(5)
		return func(c *campaign.FullCampaign) error { return c.BuyIdentity(d.rules, b, "", level, true) },
			[]move{{payer, campaign.Outside, []int{500, 500, 2000, 4500, 8000}[level]}}
	case 4:
		i := pick(len(d.Doc().Ledger))
		e := d.Doc().Ledger[i]
		return func(c *campaign.FullCampaign) error { return c.Refund(i, b.Allow) }, []move{{e.To, e.From, e.Credits}}
	case 5:
		for _, id := range heroes {
			moves = append(moves, move{campaign.Outside, campaign.Purse(id), sum / 3})
		}
		return func(c *campaign.FullCampaign) error {
				return c.CloseNight(d.rules, campaign.Night{Heroes: heroes, Credits: sum})
			},
			append(moves, move{campaign.Outside, campaign.PartyPurse, sum % 3})
	default:
		from, to := purses[pick(5)], purses[pick(5)]
		return func(c *campaign.FullCampaign) error { return c.Transfer(from, to, sum, "", b.Allow) },
			[]move{{from, to, sum}}
	}
}

func TestNoSequenceOfPurchasesTransfersAndUndosMakesOrLosesACredit(t *testing.T) {
	refused := 0
	for seed := range uint64(8) {
		rig := kittest.New(t)
		if err := rig.Library.AddToParty(heroes...); err != nil {
			t.Fatal(err)
		}
		shelf := library.FullCampaignsOf(rig.Library)
		d := newEditor(rig.Host, Deps{Dossiers: shelf, Active: shelf.Active}, func() {})
		d.load()
		r, history, at := dice.NewRand(seed),
			[]coins{{"ada": 4000, "bo": 4000, "cy": 4000, campaign.Outside: -12000}}, 0
		for step := range 80 {
			switch r.Roll(6) {
			case 1:
				d.Undo()
				at = max(at-1, 0)
			case 2:
				d.Redo()
				at = min(at+1, len(history)-1)
			default:
				change, moves := deal(d, &r)
				if d.try(func(c *campaign.FullCampaign) (string, error) { return "", change(c) }) != nil {
					refused++
					break
				}
				next, allowed := maps.Clone(history[at]), d.Doc().Ledger[len(d.Doc().Ledger)-1].Allowed
				for _, m := range moves {
					next[m.from] -= m.credits
					if next[m.to] += m.credits; m.from != campaign.Outside && next[m.from] < 0 && !allowed {
						t.Fatalf("seed %d, step %d: %q went into debt without the GM's leave", seed, step, m.from)
					}
				}
				at++
				history = append(history[:at], next)
			}
			stored, err := rig.Library.Campaign()
			if err != nil {
				t.Fatal(err)
			}
			for _, p := range purses {
				if shown, saved := d.Doc().Ledger.Balance(p), stored.Ledger.Balance(p); shown != history[at][p] ||
					saved != shown {
					t.Fatalf("seed %d, step %d: %q shows %d and has %d saved, want %d", seed,
						step, p, shown, saved, history[at][p])
				}
			}
		}
	}
	if refused < 40 || refused > 300 {
		t.Errorf("%d changes were refused, so one side of the rules is hardly tested", refused)
	}
}
