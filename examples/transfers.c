// Transfers between accounts, in an ordinary loop. Each holds the locks of its two accounts.
#include <stdio.h>

#include <teamsync/omp/all.h>

enum { ACCOUNTS = 1000, TRANSFERS = 200000 };

typedef struct {
    ts_lock lock; // zeroed state is ready to use
    int balance, entries;
} account;

static void transfer(account *from, account *to, int amount) {
    from->balance -= amount;
    from->entries++;
    to->balance += amount;
    to->entries++;
}

static unsigned pick(unsigned n) {
    return (n * 2654435761U >> 8) % ACCOUNTS;
}

int main(void) {
    static account accounts[ACCOUNTS], serial[ACCOUNTS];
#pragma omp target teams distribute parallel for map(accounts)
    for (unsigned i = 0; i < TRANSFERS; i++) {
        account *from = &accounts[pick(i)];
        account *to = &accounts[pick(i * i)]; // sometimes the same one
        TS_WITH_LOCKS (&from->lock, &to->lock) {
            transfer(from, to, (int)(i % 100));
        }
    }

    for (unsigned i = 0; i < TRANSFERS; i++) {
        transfer(&serial[pick(i)], &serial[pick(i * i)], (int)(i % 100));
    }
    int wrong = 0;
    for (int n = 0; n < ACCOUNTS; n++) {
        wrong +=
            accounts[n].balance != serial[n].balance || accounts[n].entries != serial[n].entries;
    }
    printf("%d accounts differ from the serial result on the %s.\n", wrong,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    return wrong != 0;
}
