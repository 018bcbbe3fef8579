package campaign

import (
	"cmp"
	"fmt"

	"guildhall/core/guild"
)

// Item is what a ledger entry was for.
type Item string

// What Buy sells.
const (
	Patch         Item = "trauma-patch"
	Grenade       Item = "grenade"
	Information   Item = "information"
	Favor         Item = "favor"
	RumorMill     Item = "rumor-mill"
	NameDrop      Item = "name-drop"
	Leverage      Item = "leverage"
	BadReputation Item = "bad-reputation"
	Smuggling     Item = "weapon-past-security"
	Bribe         Item = "bribe"
	Equipment     Item = "special-equipment"
)

// The other reasons for Credits to move.
const (
	GRIN            Item = "grin"
	CoverIdentity   Item = "cover-identity"
	ComplexProxy    Item = "complex-proxy"
	ProxyUpgrade    Item = "proxy-upgrade"
	DroneControls   Item = "drone-controls"
	StartingCredits Item = "starting-credits"
	Advance         Item = "advance"
	Payout          Item = "payout"
	Expired         Item = "expired"
	TreasureSold    Item = "treasure-sold"
	Transfer        Item = "transfer"
	Income          Item = "income"
	Expense         Item = "expense"
	Refund          Item = "refund"
)

var itemNames = map[Item]string{
	Patch: "Trauma Patch", Grenade: "Grenade", Information: "Information", Favor: "Call in a Favor",
	RumorMill: "Rumor Mill", NameDrop: "Name Drop", Leverage: "Leverage", BadReputation: "Bad Reputation",
	Smuggling: "Weapon past security", Bribe: "Bribe", Equipment: "Special equipment",
	GRIN: "GRIN", CoverIdentity: "Cover identity", ComplexProxy: "Complex proxy", ProxyUpgrade: "Proxy upgrade",
	DroneControls: "Drone", StartingCredits: "Starting Credits", Advance: "Advance", Payout: "Pay",
	Expired: "Unspent Credits lost", TreasureSold: "Treasure sold", Transfer: "Transfer", Income: "Income",
	Expense: "Expense", Refund: "Refund",
}

func (i Item) String() string { return cmp.Or(itemNames[i], string(i)) }

// Wares lists what Buy sells. Identities and proxies have methods of their own.
func Wares() []Item {
	return []Item{Patch, Grenade, Information, Favor, RumorMill, NameDrop, Leverage, BadReputation,
		Smuggling, Bribe, Equipment}
}

// Carried reports whether the item is kept, and used up in a fight.
func (i Item) Carried() bool { return i == Patch || i == Grenade }

// Negotiated reports whether the GM names the sum, of which Price is the least.
func (i Item) Negotiated() bool { return i == Information || i == Bribe || i == Equipment }

// Price is the ware's row of the table. The security level matters to Smuggling alone.
func (i Item) Price(rules *guild.Ruleset, security int) guild.PurchaseRule {
	r := &rules.Credits
	switch i {
	case Patch:
		return r.Patch
	case Grenade:
		return r.Grenade
	case Information:
		return r.Information
	case Favor:
		return r.Favor
	case RumorMill:
		return r.RumorMill
	case NameDrop:
		return r.NameDrop
	case Leverage:
		return r.Leverage
	case BadReputation:
		return r.BadReputation
	case Smuggling:
		return guild.PurchaseRule{Credits: row(r.Smuggling, security+1)}
	default:
		return guild.PurchaseRule{}
	}
}

// Effect says what a ware does.
func (i Item) Effect(rules *guild.Ruleset) string {
	patch := rules.Combat.Patch
	return map[Item]string{
		Patch:         fmt.Sprintf("Heals %s in a fight, or %d in a quiet minute.", patch, patch.Max()),
		Grenade:       fmt.Sprintf("Thrown at a square, for %s.", rules.Combat.Grenade),
		Information:   "A contact tells the basics; a larger sum buys detail.",
		Favor:         "Off-screen help: a distraction, a ride, a safe house, gear.",
		RumorMill:     "Asking around turns up one solid lead.",
		NameDrop:      guild.Signed(rules.Credits.NameDropBonus) + " Influence for one exchange.",
		Leverage:      "A neutral NPC cooperates for a scene, without loyalty.",
		BadReputation: "Hostile NPCs hesitate, or leave a brief opening.",
		Smuggling:     "One small weapon gets in. The price follows the security.",
		Bribe:         fmt.Sprintf("Influence %dS learns what sum would be fair.", rules.Credits.BribeTN),
		Equipment:     "Ordinary gear is free. The GM prices anything rarer.",
	}[i]
}

// row reads a table, holding to its first and last rows beyond them.
func row(table []int, i int) int {
	if len(table) == 0 {
		return 0
	}
	return table[min(max(i, 0), len(table)-1)]
}
