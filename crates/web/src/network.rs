//! A browser's way to a room. The page holds the WebSocket, and wakes the program when it has news.

use fangkuai_app::network::{Network, Waker};
use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::link::Address;

use crate::page::{Page, PageSocket};

pub struct PageNetwork(pub Page);

impl Network for PageNetwork {
    fn transport(&self, _: Waker) -> Box<dyn Transport> {
        Box::new(PageTransport { page: self.0.clone(), socket: None })
    }

    fn secret(&self) -> u64 {
        self.0.secret()
    }

    fn page_address(&self) -> Option<Address> {
        Address::read(&self.0.origin()).ok()
    }

    fn page_link(&self) -> Option<String> {
        Some(self.0.link())
    }
}

struct PageTransport {
    page: Page,
    socket: Option<PageSocket>,
}

impl Transport for PageTransport {
    fn open(&mut self, url: &str) {
        self.close();
        self.socket = Some(self.page.open_socket(url));
    }

    fn send(&mut self, message: Vec<u8>) {
        if let Some(socket) = &self.socket {
            socket.send(&message);
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        let socket = self.socket.as_ref()?;
        socket.take().map(Arrival::Message).or(socket.has_ended().then_some(Arrival::Closed))
    }

    fn close(&mut self) {
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }
}

impl Drop for PageTransport {
    fn drop(&mut self) {
        self.close();
    }
}
