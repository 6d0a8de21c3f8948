package arcade

import (
	"fmt"
	"runtime"
)

// The most descriptors that go to the connections of each HTTP port, and to clients that are being refused.
const (
	httpConnections = 1024
	refusedAtOnce   = 256
)

// descriptorPlan shares out the files that a process may open, so that no crowd takes the store's.
type descriptorPlan struct{ players, refused, http int }

// planDescriptors fits wanted players, and so many HTTP ports, into the free descriptors.
func planDescriptors(free, wanted, ports int) descriptorPlan {
	// On SQLite the store has a reader for each thread, at least four, and three more connections, each of two
	// files. To PostgreSQL it has 17. The rest is for its locks and temporary files, the solvers' tables, name lookups and a poller.
	free -= 2*(max(4, runtime.GOMAXPROCS(0))+3) + 7
	share := max(free/16, 2)
	plan := descriptorPlan{refused: min(share, refusedAtOnce), http: min(share, httpConnections)}
	plan.players = min(wanted, free-plan.refused-ports*plan.http)
	return plan
}

// fitDescriptors lowers the connection limit to what the system allows, and says so.
func (s *Server) fitDescriptors() error {
	limit, open := descriptors()
	wanted, ports := s.config.Limits.MaxConnections, 0
	for _, address := range []string{s.config.HTTP, s.config.Metrics} {
		ports += min(len(address), 1)
	}
	switch s.plan = planDescriptors(limit-open, wanted, ports); {
	case s.plan.players < 1:
		return fmt.Errorf("this process may open only %d files, which leaves none for players: raise ulimit -n, or LimitNOFILE under systemd", limit)
	case s.plan.players < wanted:
		s.config.Log.Warn("--max-connections is lowered to fit the limit on open files: raise ulimit -n, or LimitNOFILE under systemd",
			"max-connections", s.plan.players, "open-files", limit)
	}
	s.config.Limits.MaxConnections = s.plan.players
	return nil
}
