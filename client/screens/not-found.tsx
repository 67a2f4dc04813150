import { DeadEnd } from './shell/dead-end.tsx';

export const NotFound = () => <DeadEnd title="Not found" reason="Nothing lives at this address." />;
