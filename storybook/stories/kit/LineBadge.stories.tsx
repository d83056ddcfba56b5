import type { Meta, StoryObj } from '@storybook/react-vite';
import { lineBadge, stationBadge } from '../../../src/core/view/badges';
import { LineBadge } from '../../../src/ui/kit/LineBadge';
import { catalogue } from '../../support/fixtures';

const meta = { component: LineBadge } satisfies Meta<typeof LineBadge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Station: Story = { args: { badge: stationBadge(catalogue, 'shinjuku', ['JY']) } };

export const RoundStation: Story = { args: { badge: stationBadge(catalogue, 'ginza', ['G']) } };

export const SquareLine: Story = { args: { badge: lineBadge(catalogue, 'JC') } };

export const BusRoute: Story = {
  args: { badge: { code: '品', number: '97', colour: 'var(--green)', shape: 'plate' } },
};

export const Line: Story = { args: { badge: lineBadge(catalogue, 'G') } };
