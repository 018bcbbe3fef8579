package hero_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

var (
	gm, web   = guild.Rules(guild.GM), guild.Rules(guild.Web)
	strength  = hero.StatScore(guild.Strength)
	endurance = hero.StatScore(guild.Endurance)
	charisma  = hero.StatScore(guild.Charisma)
	attack    = hero.SkillScore(guild.AttackSkill)
)

// fighter is legal: Str +3, Dex +2, Int +1, Cha −1; Attack and Athletics +2; melee.
func fighter(xp int) hero.Hero {
	return hero.Hero{Name: "Brakka", XP: xp, Start: hero.Start{
		Stats: guild.Stats{3, 2, 0, 1, 0, -1}, Skills: guild.Skills{2, 2, 1, 1, 1, 0, 0, 0, -1}, Melee: 1}}
}

func talent(t *testing.T, name string) guild.Talent {
	t.Helper()
	found, ok := gm.TalentNamed(name)
	if !ok {
		t.Fatalf("no Talent named %s", name)
	}
	return found
}

func TestWhatEachLevelGives(t *testing.T) {
	for level, want := range []struct{ hp, energy, force, slots, talents, choices, tier int }{
		{10, 0, 1, 1, 0, 0, 1}, {16, 3, 1, 1, 2, 1, 1}, {22, 6, 2, 1, 2, 1, 1}, {28, 9, 2, 1, 3, 1, 1},
		{34, 12, 2, 2, 3, 2, 2}, {40, 15, 3, 2, 4, 2, 2}, {46, 18, 3, 2, 4, 3, 2},
		{52, 21, 3, 3, 5, 3, 3}, {58, 24, 3, 3, 5, 4, 3}, {64, 27, 4, 3, 6, 4, 3}, {70, 30, 4, 3, 6, 4, 3},
	} {
		h := fighter(10*level + 9)
		s := h.Sheet(gm)
		got := want
		got.hp, got.energy, got.force, got.slots = s.MaxHP.Total(), s.MaxEnergy.Total(), s.MaxForce, s.Slots
		got.talents, got.choices, got.tier = h.OpenTalents(gm, level), len(h.OpenChoices(gm)), s.Tier
		if s.Level != level || got != want {
			t.Errorf("%d XP: level %d with %+v, want %+v", h.XP, s.Level, got, want)
		}
	}
	if h := fighter(500); h.Level(gm) != 10 {
		t.Errorf("500 XP is level %d", h.Level(gm))
	}
}

func TestEnduranceIsRetroactiveAndSpendingKeepsTheLevel(t *testing.T) {
	h := fighter(30)
	h.SetHP(gm, 20)
	if got := h.Effects(gm, endurance); !slices.Contains(got,
		record.Change{What: "Max HP", Before: "28", After: "32"}) {
		t.Errorf("the offer shows %v", got)
	}
	h.Buy(endurance)
	if s := h.Sheet(gm); s.MaxHP.Total() != 32 || s.HP != 24 || s.Level != 3 || s.Unspent != 29 {
		t.Errorf("HP %d of %s at level %d, with %d XP", s.HP, s.MaxHP, s.Level, s.Unspent)
	}
}

func TestR1DefenseRatings(t *testing.T) {
	h := fighter(100)
	for steps, total := range []int{0, 2, 4, 8, 12, 20, 28, 36, 44} {
		if book, site := h.Sheet(gm), h.Sheet(web); book.Defense.Total() != 13+steps ||
			site.Defense.Total() != 11+steps || book.Spent != total {
			t.Errorf("%d steps: Defense %s or %s, for %d XP", steps, book.Defense, site.Defense, book.Spent)
		}
		_, inBook := h.Price(gm, hero.DefenseRating)
		_, onSite := h.Price(web, hero.DefenseRating)
		if inBook != (steps < 8) || onSite != (steps < 6) || (len(h.Problems(web)) > 0) != (steps > 6) {
			t.Errorf("after %d steps: for sale %v and %v; %v", steps, inBook, onSite, h.Problems(web))
		}
		h.Buy(hero.DefenseRating)
	}
}

func TestR5LeavingANegativeScoreMirrorsTheFramework(t *testing.T) {
	for from, want := range map[int]int{-4: 16, -3: 9, -2: 4, -1: 1, 0: 1, 1: 4, 2: 9, 3: 16} {
		if got, forSale := gm.Heroes.StepPrice(from); got != want || !forSale {
			t.Errorf("the step from %d costs %d", from, got)
		}
	}
	if _, forSale := gm.Heroes.StepPrice(4); forSale {
		t.Error("+5 is for sale")
	}
}

func TestR6EnergyIsNotForSaleUntilPriced(t *testing.T) {
	h, house := fighter(10), guild.Rules(guild.GM)
	house.Heroes.EnergyPrice = 2
	if _, forSale := h.Price(gm, hero.Energy); forSale {
		t.Error("Energy is for sale by the book")
	}
	h.Buy(hero.Energy)
	if s := h.Sheet(house); s.MaxEnergy.Total() != 4 || s.Unspent != 8 || len(h.Problems(house)) != 0 ||
		len(h.Problems(gm)) != 1 {
		t.Errorf("Energy %s with %d XP left; %v", s.MaxEnergy, s.Unspent, h.Problems(gm))
	}
}

func TestR4AndR30Enhancement(t *testing.T) {
	h, house := fighter(20), guild.Rules(guild.GM)
	house.Heroes.EnhancementHits = true
	h.Weapons = []hero.Weapon{{Class: guild.MediumMelee, Bought: 2}, {Class: guild.LongarmRanged, Treasure: 3}}
	s := h.Sheet(gm)
	if sword := s.Weapons[0]; sword.ToHit.Total() != 6 || sword.Damage.String() != "d8+5" ||
		s.Spent != 5 || s.Weapons[1].Damage.String() != "d8+5" {
		t.Errorf("%s to hit for %s, at %d XP", sword.ToHit, sword.Damage, s.Spent)
	}
	if toHit := h.Sheet(house).Weapons[0].ToHit; toHit.Total() != 8 {
		t.Errorf("with the switch, %s to hit", toHit)
	}
}

func TestWeaponClasses(t *testing.T) {
	for _, c := range []struct {
		weapon hero.Weapon
		want   string
	}{
		{hero.Weapon{Class: guild.Unarmed}, "+6 d4+3 adjacent, always hidden"},
		{hero.Weapon{Class: guild.LightMelee}, "+6 d6+3 adjacent, always hidden"},
		{hero.Weapon{Class: guild.LightMelee, Dual: true}, "+6 d8+3 adjacent, noticed at TN 15, dual wield"},
		{hero.Weapon{Class: guild.MediumMelee, Dual: true, Silenced: true}, "+6 d8+3 adjacent, noticed at TN 15"},
		{hero.Weapon{Class: guild.MediumMelee, Magical: true},
			"+6 d8+3 adjacent, noticed at TN 15, magical (d4+2 at range)"},
		{hero.Weapon{Class: guild.HeavyMelee}, "+6 d10+3 adjacent, in plain view, −2 Defense while wielded"},
		{hero.Weapon{Class: guild.HoldoutRanged, Magical: true}, "+4 d4+2 30 ft, always hidden"},
		{hero.Weapon{Class: guild.HoldoutRanged, Dual: true}, "+4 d6+2 60 ft, noticed at TN 15, dual wield"},
		{hero.Weapon{Class: guild.CompactRanged, Silenced: true}, "+4 d4+1 60 ft, noticed at TN 15, silenced"},
		{hero.Weapon{Class: guild.LongarmRanged, Silenced: true}, "+4 d6+2 120 ft, noticed at TN 12, silenced"},
		{hero.Weapon{Class: guild.HeavyRanged}, "+4 d10+2 line of sight, in plain view, must be braced"},
	} {
		h := fighter(0)
		h.Weapons = []hero.Weapon{c.weapon}
		line := h.Sheet(gm).Weapons[0]
		got := guild.Signed(line.ToHit.Total()) + " " + line.Damage.String() + " " +
			strings.Join(append([]string{line.Range(), line.Notice()}, line.Remarks()...), ", ")
		if block := h.StatBlock(gm); got != c.want || block.Defense != 13 ||
			block.Attacks[0].Defense != line.Rules.Defense {
			t.Errorf("%+v is %q, want %q", c.weapon, got, c.want)
		}
	}
}

func TestLevelChoicesStandBesideTheSkillAndSleepBelowTheirLevel(t *testing.T) {
	h := fighter(100)
	h.Choose(1, hero.AttackBoon)
	h.Choose(4, hero.DefenseBoon)
	h.Choose(6, hero.TalentBoon)
	s := h.Sheet(gm)
	if price, _ := h.Price(gm, attack); s.Melee.Total() != 7 || price != 9 || s.Defense.Total() != 14 ||
		s.Resilience.Total() != 6 || s.Ego.Total() != 1 || h.OpenTalents(gm, 10) != 7 {
		t.Errorf("melee %s, next step %d XP, Defense %s, Resilience %s, Ego %s", s.Melee, price,
			s.Defense, s.Resilience, s.Ego)
	}
	if h.XP = 10; h.Sheet(gm).Defense.Total() != 13 || h.Level(gm) != 1 || len(h.Problems(gm)) > 0 {
		t.Errorf("corrected to 10 XP: %+v", h.Sheet(gm))
	}
	if h.XP = 100; !reflect.DeepEqual(h.Sheet(gm), s) {
		t.Error("the choices did not come back with the XP")
	}
}

func TestAnyPurchaseCanBeRefunded(t *testing.T) {
	for line, want := range []int{9, 9, 9, 5, 1, 2} { // three steps from 0, a Talent, an enhancement and a vehicle
		h := fighter(0)
		h.Purchases, h.Weapons = []hero.Score{endurance, endurance, endurance}, []hero.Weapon{{Bought: 1}}
		h.Learn(gm, talent(t, "Aim"))
		h.SetOutlay("car", "Car", 2)
		if h.Spent(gm) != 14+5+1+2 {
			t.Fatalf("the ledger is %+v", h.Ledger(gm))
		}
		if h.Refund(gm, line); h.Spent(gm) != 22-want {
			t.Errorf("refunding line %d returned %d XP, want %d", line, 22-h.Spent(gm), want)
		}
	}
}

func TestAssigningAlwaysLeavesTheStartingArray(t *testing.T) {
	h, rand := fighter(0), dice.NewRand(1)
	if h.AssignStat(gm, guild.Charisma, 3); h.Start.Stats != (guild.Stats{-1, 2, 0, 1, 0, 3}) {
		t.Errorf("a used value did not swap: %v", h.Start.Stats)
	}
	h.Start.Stats, h.Start.Skills = guild.Stats{}, guild.Skills{9, 9}
	for range 300 {
		stat, skill, value := guild.Stat(rand.Roll(6)-1), guild.Skill(rand.Roll(9)-1), rand.Roll(4)-2
		h.AssignStat(gm, stat, value)
		h.AssignSkill(gm, skill, value)
		if h.Start.Stats[stat] != value || h.Start.Skills[skill] != value || len(h.Problems(gm)) > 0 {
			t.Fatalf("%+v: %v", h.Start, h.Problems(gm))
		}
	}
}

func TestProblemsAreListedInPlainWordsAndCanBeAllowed(t *testing.T) {
	for want, spoil := range map[string]func(*hero.Hero){
		"starting stats are +3 +3":      func(h *hero.Hero) { h.Start.Stats[guild.Dexterity] = 3 },
		"starting attack modifiers":     func(h *hero.Hero) { h.Start.Ranged = 1 },
		"6 more than there is to spend": func(h *hero.Hero) { h.Buy(strength) },
		"Strength is +7":                func(h *hero.Hero) { h.Overwrite(gm, strength, 7) },
		"Charisma has +2 (typed in)":    func(h *hero.Hero) { h.Overwrite(gm, charisma, 1) },
		"level is 3, but 10 XP":         func(h *hero.Hero) { h.LevelShift = 2 },
		"Trip needs Force 2":            func(h *hero.Hero) { h.Learn(gm, talent(t, "Trip")) },
		"Aim is listed twice": func(h *hero.Hero) {
			h.Learn(gm, talent(t, "Aim"))
			h.Learn(gm, talent(t, "Aim"))
		},
		"Juggle is not a Talent": func(h *hero.Hero) {
			h.Talents = []hero.Talent{{Name: "Juggle", Source: hero.Gift}}
		},
		"Charisma −1 allows 2": func(h *hero.Hero) { h.Contacts = make([]hero.Contact, 3) },
	} {
		h := fighter(10)
		spoil(&h)
		problems := h.Problems(gm)
		if len(problems) != 1 || !strings.Contains(problems[0].Text, want) {
			t.Errorf("want one problem saying %q, got %v", want, problems)
			continue
		}
		if h.Allow(gm, problems[0].Key); len(h.Problems(gm)) > 0 || h.Unspent(gm) < 0 || h.XP != 10 {
			t.Errorf("after allowing %q: %v", want, h.Problems(gm))
		}
	}
	h := fighter(0)
	h.Overwrite(gm, strength, 5)
	h.Allow(gm, h.Problems(gm)[0].Key)
	if h.Overwrite(gm, strength, 9); len(h.Problems(gm)) != 1 {
		t.Error("allowing +5 allowed +9")
	}
}

func TestSeveralLevelsAtOnceAreEachDue(t *testing.T) {
	h := fighter(0)
	h.Award(42)
	if got := h.DueLevels(gm); !slices.Equal(got, []int{1, 2, 3, 4}) ||
		h.Grant(gm, 4) != (hero.Grant{Level: 4, HP: 6, Energy: 3, Slots: 2, Choice: true}) {
		t.Errorf("due %v, with %+v", got, h.Grant(gm, 4))
	}
	h.Settled = 4
	h.Choose(1, hero.AttackBoon)
	h.Learn(gm, talent(t, "Aim"))
	h.Learn(gm, talent(t, "Parry"))
	if got := h.DueLevels(gm); !slices.Equal(got, []int{3, 4}) || h.Spent(gm) != 0 {
		t.Errorf("with a Talent and a choice still open, due %v", got)
	}
}

func TestAHeroOutlivesTheirOwnTalent(t *testing.T) {
	own := hero.OwnTalent{Talent: guild.Talent{Name: "Iron Skin", MinForce: 1, MaxForce: 2}}
	own.ID = "iron"
	own.SetMechanic(gm, guild.Armors)
	house, h := hero.WithOwnTalents(gm, []hero.OwnTalent{own}), fighter(10)
	entry, _ := house.TalentNamed("iron skin")
	h.Learn(house, entry)
	if talents := h.StatBlock(house).Talents; len(talents) != 1 ||
		house.ForceLine(&talents[0].Talent, 2) != "F2: 2 less damage from each attack, 4 Energy (2 one-shot)" {
		t.Errorf("the stat block has %+v", talents)
	}
	if line := h.Sheet(gm).Talents[0]; line.Known || line.Talent.Name != "Iron Skin" ||
		len(h.StatBlock(gm).Talents) != 0 {
		t.Errorf("without it, the sheet has %+v", line)
	}
}

func TestEveryMechanicMakesAUsableTalent(t *testing.T) {
	for _, kind := range guild.AllEffectKinds() {
		own := hero.OwnTalent{Talent: guild.Talent{Name: "Mine", MinForce: 1, MaxForce: 4}}
		if own.SetMechanic(gm, kind); own.Talent.Check() != nil ||
			kind != guild.Judged && own.Talent.EffectText(1) == "" {
			t.Errorf("%s: %v", kind, own.Talent.Check())
		}
	}
}

func TestTheDeadStayDeadInStorageAndInSleep(t *testing.T) {
	h := fighter(10)
	h.SetHP(gm, -3)
	h.Dead = true
	var back hero.Hero
	if text, err := json.Marshal(h); err != nil || json.Unmarshal(text, &back) != nil {
		t.Fatal(err)
	}
	if back.Sleep(); !back.Dead || back.Sheet(gm).HP != -3 {
		t.Errorf("read back %+v", back)
	}
	back.Revive(gm)
	back.SetEnergy(gm, 1)
	if s := back.Sheet(gm); s.HP != 1 || s.Energy != 1 {
		t.Errorf("revived with %d HP and %d Energy", s.HP, s.Energy)
	}
	if back.Sleep(); back.Sheet(gm).HP != 16 || back.Sheet(gm).Energy != 3 {
		t.Error("sleep did not restore everything")
	}
}
