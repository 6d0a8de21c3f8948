package main

import (
	"fmt"
	"net"

	"charm.land/ssh"
	"charm.land/wish/v2"
)

// serveFloor is the least that a program on Wish can cost: it echoes what it is sent.
func serveFloor() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server, err := wish.NewServer(
		wish.WithHostKeyPath("floor_host_key"),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return echo }),
	)
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	fmt.Printf("ssh -p %s localhost\n\n", port)
	return server.Serve(listener)
}

func echo(session ssh.Session) {
	buffer := make([]byte, 64)
	for n := copy(buffer, "ready"); ; {
		_, err := session.Write(buffer[:n])
		if err == nil {
			n, err = session.Read(buffer)
		}
		if err != nil {
			return
		}
	}
}
