package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Vehicle is anything ridden, driven or flown. Strength is its speed, Dexterity handling and Endurance toughness.
type Vehicle struct {
	Key      Key       `json:"key,omitempty"`
	Name     string    `json:"name"`
	Hero     record.ID `json:"hero,omitempty"` // its owner; empty is the whole party
	Size     int       `json:"size"`           // picks its class in the rules
	Flying   bool      `json:"flying,omitempty"`
	Drone    bool      `json:"drone,omitempty"` // can be piloted from afar
	Build    Build     `json:"build,omitzero"`
	Upgrades []Upgrade `json:"stakes,omitempty"`
	Weapon   *Armament `json:"weapon,omitempty"`
	Damage   int       `json:"damage,omitempty"`
}

// Armament is a vehicle's one fixed weapon, fired by its driver.
type Armament struct {
	Name  string            `json:"name"`
	Class guild.WeaponClass `json:"class"`
}

// Title is the name to show.
func (v Vehicle) Title() string { return cmp.Or(v.Name, "Unnamed vehicle") }

// Summary gives its class and how it travels: "Car, ground".
func (v Vehicle) Summary(rules *guild.Ruleset) string {
	text := rules.Vehicles.Class(v.Size).Name + ", ground"
	if v.Flying {
		text = rules.Vehicles.Class(v.Size).Name + ", flying"
	}
	if v.Drone {
		text += ", can be piloted from afar"
	}
	return text
}

// Defense is the class's with the armor bought, before any wear.
func (v Vehicle) Defense(rules *guild.Ruleset) guild.Sum {
	return guild.Sum{{Label: "class", Value: rules.Vehicles.Class(v.Size).Defense}}.With("armor", v.Build.Armor)
}

// MaxHP is the class's with Endurance (R33).
func (v Vehicle) MaxHP(rules *guild.Ruleset) guild.Sum {
	class := rules.Vehicles.Class(v.Size)
	return guild.Sum{{Label: "class", Value: class.HP}}.With("Endurance", class.HPPerEnd*v.Build.Endurance)
}

// HP is what it has left. At 0 it is wrecked.
func (v Vehicle) HP(rules *guild.Ruleset) int { return max(v.MaxHP(rules).Total()-v.Damage, 0) }

// StepPrice is the XP for the next step of a score: a stat by the Basic Framework, and armor at a Hero's prices (R33).
func (v Vehicle) StepPrice(rules *guild.Ruleset, s Score) (int, error) {
	if s == Armor {
		return v.Build.nextStep(s, rules.Heroes.RatingPrices)
	}
	return v.Build.nextStep(s, rules.Heroes.Framework)
}

// Vehicle finds a vehicle, or returns nil.
func (c *Campaign) Vehicle(key Key) *Vehicle {
	return find(c.Vehicles, func(v Vehicle) bool { return v.Key == key })
}

// AddVehicle gives the party a vehicle, which is free.
func (c *Campaign) AddVehicle(v Vehicle) Key {
	v.Key = c.newKey()
	c.Vehicles = append(c.Vehicles, v)
	return v.Key
}

// MakeDrone lets a vehicle be piloted from afar, for the price of a complex proxy.
func (c *Campaign) MakeDrone(rules *guild.Ruleset, b Buyer, key Key) error {
	v := c.Vehicle(key)
	if v == nil || v.Drone {
		return errors.New("it is a drone already")
	}
	e := Entry{Item: DroneControls, From: b.Purse(), Hero: b.Hero, Thing: key,
		Credits: rules.Credits.Proxies.Credits, Note: v.Title()}
	if err := c.charge(e, nil, b.Allow); err != nil {
		return err
	}
	v.Drone = true
	return nil
}

// Upgrade is a step of a vehicle's score and the XP that a Hero paid for it.
type Upgrade struct {
	Hero  record.ID `json:"hero"`
	Score Score     `json:"score"`
	XP    int       `json:"xp"`
}

// UpgradeVehicle takes a score up a step at a Hero's expense, which ApplyToHero charges.
func (c *Campaign) UpgradeVehicle(rules *guild.Ruleset, key Key, s Score, payer *hero.Hero, allow bool) error {
	v := c.Vehicle(key)
	if v == nil {
		return errors.New("there is no such vehicle")
	}
	price, err := v.StepPrice(rules, s)
	if err != nil {
		return err
	}
	if unspent := payer.Unspent(rules); price > unspent && !allow {
		return Objection{fmt.Sprintf("That takes %d XP and %s has %d to spend.", price, payer.Title(), unspent)}
	}
	*v.Build.Of(s)++
	v.Upgrades = append(v.Upgrades, Upgrade{payer.ID, s, price})
	return nil
}

// Downgrade takes back the top step of a score. ApplyToHero returns its XP to whoever paid.
func (v *Vehicle) Downgrade(s Score) {
	*v.Build.Of(s) = max(*v.Build.Of(s)-1, 0)
	for i, upgrade := range slices.Backward(v.Upgrades) {
		if upgrade.Score == s {
			v.Upgrades = slices.Delete(v.Upgrades, i, i+1)
			return
		}
	}
}
