package ui

import "guildhall/core/guild"

func (s *shell) partyBlocks() (blocks []guild.StatBlock) {
	party, err := s.lib.Party()
	s.host.Fail(err)
	for _, h := range party {
		if !h.Dead {
			blocks = append(blocks, h.StatBlock(s.Rules()))
		}
	}
	return blocks
}
