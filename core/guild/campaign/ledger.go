package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/record"
	"guildhall/core/wording"
)

// MaxCredits bounds one entry, far above any use at a table.
const MaxCredits = 1_000_000_000

// Purse is a Hero's, the party's, or the rest of the multiverse.
type Purse string

// The purses that are not a Hero's.
const (
	Outside    Purse = ""
	PartyPurse Purse = "party"
)

// PurseOf is a Hero's purse.
func PurseOf(hero record.ID) Purse { return Purse(hero) }

// Entry moves Credits from one purse to another. No balance is stored, so the ledger cannot fail to add up.
type Entry struct {
	Item     Item      `json:"item"`
	From     Purse     `json:"from,omitempty"`
	To       Purse     `json:"to,omitempty"`
	Credits  int       `json:"credits"`
	Count    int       `json:"count,omitempty"`
	Hero     record.ID `json:"hero,omitempty"`    // whom a purchase is for
	Thing    Key       `json:"thing,omitempty"`   // the identity, treasure, proxy or vehicle concerned
	Mission  record.ID `json:"mission,omitempty"` // that paid it
	Note     string    `json:"note,omitempty"`
	Allowed  bool      `json:"allowed,omitempty"` // by the GM, past a limit or an empty purse
	Refunded bool      `json:"refunded,omitempty"`
	Contact  string    `json:"contact,omitempty"` // of the Hero's, who was called on
	Line     LineKey   `json:"line,omitempty"`    // of the journal
	Night    int       `json:"night"`             // the game night, from 1
}

// String says what the Credits were for: "Trauma Patch × 2", "Bribe: the doorman".
func (e Entry) String() string {
	text := e.Item.String()
	if e.Count > 1 {
		text += fmt.Sprintf(" × %d", e.Count)
	}
	if e.Contact != "" {
		text += " from " + e.Contact
	}
	if e.Note != "" {
		text += ": " + e.Note
	}
	return text
}

// Ledger is every movement of Credits, oldest first.
type Ledger []Entry

// Balance is what a purse holds. It is below 0 only where the GM has allowed a debt.
func (l Ledger) Balance(p Purse) int {
	total := 0
	for _, e := range l {
		if e.To == p {
			total += e.Credits
		}
		if e.From == p {
			total -= e.Credits
		}
	}
	return total
}

// Purses lists the party's purse, then every other that the ledger mentions.
func (l Ledger) Purses() []Purse {
	purses := []Purse{PartyPurse}
	for _, e := range l {
		for _, p := range [...]Purse{e.From, e.To} {
			if p != Outside && !slices.Contains(purses, p) {
				purses = append(purses, p)
			}
		}
	}
	return purses
}

// Objection is an error that the GM may overrule: the rules forbid it, but it makes sense.
type Objection []string

func (o Objection) Error() string { return strings.Join(o, " ") }

// Transfer moves Credits between purses. From Outside it is income, and to Outside an expense.
func (c *Campaign) Transfer(from, to Purse, credits int, note string, allow bool) error {
	e := Entry{Item: Transfer, From: from, To: to, Credits: credits, Note: note}
	switch {
	case from == to:
		return errors.New("choose two different purses")
	case credits < 1:
		return errors.New("the amount must be at least 1 Credit")
	case from == Outside:
		e.Item = Income
	case to == Outside:
		e.Item = Expense
	}
	return c.charge(e, nil, allow)
}

// Refund reverses entry i with a new one, so that the ledger keeps both. It frees the limit that a purchase
// counted against, and takes back its patches or grenades.
func (c *Campaign) Refund(i int, allow bool) error {
	if !c.Refundable(i) {
		return errors.New("that entry cannot be refunded")
	}
	e := c.Ledger[i]
	var objections Objection
	if e.Item.Carried() && c.Carrying(e.Hero, e.Item) < e.Count {
		objections = append(objections, "Some of them have been used.")
	}
	refund := Entry{Item: Refund, From: e.To, To: e.From, Credits: e.Credits, Note: e.String()}
	if err := c.charge(refund, objections, allow); err != nil {
		return err
	}
	c.Ledger[i].Refunded = true
	if e.Line != 0 {
		c.untell(func(l Line) bool { return l.Key == e.Line || l.Event == Paid && l.Thing == Key(e.Line) })
		c.EndBoon(e.Line)
	}
	return nil
}

// Refundable reports whether entry i is a transfer or a plain purchase that still stands.
func (c *Campaign) Refundable(i int) bool {
	if i < 0 || i >= len(c.Ledger) || c.Ledger[i].Refunded {
		return false
	}
	item := c.Ledger[i].Item
	return item == Transfer || item == Income || item == Expense || slices.Contains(Wares(), item)
}

// charge writes an entry unless there are objections, an empty purse among them, that the GM has not overruled.
func (c *Campaign) charge(e Entry, objections Objection, allow bool) error {
	if e.Credits < 0 || e.Credits > MaxCredits {
		return fmt.Errorf("the amount must be from 0 to %s Credits", wording.Number(MaxCredits))
	}
	if has := c.Ledger.Balance(e.From); e.From != Outside && e.Credits > 0 && has < e.Credits {
		objections = append(objections, fmt.Sprintf("That takes %s Credits and the purse holds %s, which is %s short.",
			wording.Number(e.Credits), wording.Number(has), wording.Number(e.Credits-has)))
	}
	if len(objections) > 0 && !allow {
		return objections
	}
	e.Allowed = len(objections) > 0
	c.write(e)
	return nil
}

func (c *Campaign) write(e Entry) {
	e.Night, e.Line = c.Tonight(), c.tellOf(e)
	c.Ledger = append(c.Ledger, e)
}

// Turnover is all that has come into the party's hands, and all that has left them.
func (l Ledger) Turnover() (in, out int) {
	for _, e := range l {
		if e.From == Outside {
			in += e.Credits
		} else if e.To == Outside {
			out += e.Credits
		}
	}
	return in, out
}
