package board

import "guildhall/ui/internal/kit"

func (s *Screen) panelActions() (actions []kit.Action) {
	for _, a := range s.deps.PanelActions {
		gated := a
		gated.Enabled = func() bool { return s.preparing() && s.mapView() == nil && a.Available() }
		actions = append(actions, gated)
	}
	return actions
}
