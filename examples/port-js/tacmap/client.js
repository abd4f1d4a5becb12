"use strict";
// One player's state, where pings and the history meet.

const { History, recall } = require("./history");
const { ActivePings, decode, isRemembered } = require("./ping");

class Client {
  constructor() {
    this.settings = { cameraBounds: null, precedence: "history" };
    this.pings = new ActivePings();
    this.history = new History();
  }

  /** PING-5, HIST-1. A refused payload throws before anything changes. */
  receive(now, bytes) {
    const { ping } = decode(bytes);
    this.pings.add(now, ping);
    if (isRemembered(ping)) this.history.add(ping.position);
  }

  pressRecallKey(press) {
    return recall(this.history, press, this.settings);
  }

  /** HIST-6. The settings stay. */
  clear() {
    this.pings.clear();
    this.history.clear();
  }
}

module.exports = { Client };
